"""Finds how far each resting place is from the goal, and from that the par, path and traps."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.rules.slide.rink import DIRECTIONS, GOAL, START, Direction, Rink, Spot, Stops, stops_in


@dataclass(frozen=True, slots=True)
class Survey:
    stops: Stops
    moves_left: dict[Spot, int]
    """The fewest moves that win from each spot that can be reached and is not a trap."""
    traps: tuple[Spot, ...]

    def best_direction(self, spot: Spot) -> Direction:
        closer = self.moves_left[spot] - 1
        return next(
            way for way in DIRECTIONS if self.moves_left.get(self.stops.toward(way, spot)) == closer
        )

    def path_from(self, spot: Spot) -> list[Spot]:
        path = [spot]
        while self.moves_left[spot]:
            spot = self.stops.toward(self.best_direction(spot), spot)
            path.append(spot)
        return path


def survey(stops: Stops, start: Spot, goal: Spot) -> Survey:
    # A slide cannot be run backwards, so the search from the goal needs the ways in listed first.
    ways_in = _ways_in(stops, start, goal)
    moves_left = {goal: 0} if goal in ways_in else {}
    queue = list(moves_left)
    for spot in queue:
        for origin in ways_in[spot]:
            if origin not in moves_left:
                moves_left[origin] = moves_left[spot] + 1
                queue.append(origin)
    return Survey(stops, moves_left, tuple(spot for spot in ways_in if spot not in moves_left))


def rink_of(grid: Sequence[str]) -> Rink:
    """Work out a grid that has one start and one goal."""
    tiles = "".join(grid)
    start, goal = tiles.index(START), tiles.index(GOAL)
    found = survey(stops_in(grid), start, goal)
    return Rink(tuple(grid), start, goal, found.stops, found.moves_left.get(start), found.traps)


def _ways_in(stops: Stops, start: Spot, goal: Spot) -> dict[Spot, list[Spot]]:
    """Every spot where the block can come to rest, with the spots whose slides end there."""
    ways_in: dict[Spot, list[Spot]] = {start: []}
    queue = [start]
    for spot in queue:
        if spot == goal:
            continue
        for stop in stops.around(spot):
            if stop not in ways_in:
                ways_in[stop] = []
                queue.append(stop)
            ways_in[stop].append(spot)
    return ways_in
