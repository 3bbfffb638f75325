"""Makes levels by searching an undecided grid, and deciding each cell as a slide first meets it.

The search is breadth first and a decided cell never changes, so a spot first reached in its nth
round needs exactly n moves. A level is thus solvable, with a known par, without being solved.
"""

from typing import Final

from games.rules.luck import Stream
from games.rules.slide.rink import GOAL, ICE, LARGEST_SIDE, START, WALL, Spot
from games.rules.units import Seed

UNDECIDED: Final = "?"
FORKS: Final = 3
"""New spots sought in each round. With fewer the level is a corridor; with more, room runs out."""
DECOY_PERCENT: Final = 14
SMALLEST_SIZE: Final = 7
LARGEST_SPRINT_SIZE: Final = 13
HIGHEST_SPRINT_PAR: Final = 12
MOST_DRAFTS: Final = 14
PROVEN_SEED: Final[Seed] = "0" * 32
"""The tests show that its first drafts reach every par that a sprint or the editor asks for."""


class Draft:
    """One attempt at a walled square. Its `par` falls short if the search runs out of room."""

    def __init__(self, size: int, par: int, luck: Stream) -> None:
        self._size, self._luck = size, luck
        inside = WALL + UNDECIDED * (size - 2) + WALL
        self._tiles = list(WALL * size + inside * (size - 2) + WALL * size)
        self._start = luck.between(1, size - 2) * size + luck.between(1, size - 2)
        self._tiles[self._start] = ICE
        self._reached = {self._start}
        self._frontier = [self._start]
        self.par = 0
        while self.par < par and (found := self._next_round()):
            self._frontier = found
            self.par += 1

    def grid(self) -> list[str]:
        """The finished level. No shorter route meets an undecided cell, so those hold decoys."""
        tiles = [self._decoy() if tile == UNDECIDED else tile for tile in self._tiles]
        tiles[self._start] = START
        tiles[max(self._frontier, key=self._distance_from_start)] = GOAL
        size = self._size
        return ["".join(tiles[first : first + size]) for first in range(0, len(tiles), size)]

    def _next_round(self) -> list[Spot]:
        found: list[Spot] = []
        steps = self._luck.shuffled((-self._size, 1, self._size, -1))
        for step in steps:
            for spot in self._frontier:
                stop = self._lay_slide(spot, step, seek_new=len(found) < FORKS)
                if stop not in self._reached:
                    self._reached.add(stop)
                    found.append(stop)
        return found

    def _lay_slide(self, origin: Spot, step: int, *, seek_new: bool) -> Spot:
        """Choose where this slide stops, and lay the ice and the wall that make it so."""
        tiles = self._tiles
        new: list[Spot] = []
        known: list[Spot] = []
        spot = origin
        while tiles[spot] != WALL:
            if tiles[spot + step] != ICE:
                (known if spot in self._reached else new).append(spot)
            spot += step
        stop = self._luck.pick(new) if new and (seek_new or not known) else known[-1]
        for spot in range(origin + step, stop + step, step):
            tiles[spot] = ICE
        tiles[stop + step] = WALL
        return stop

    def _decoy(self) -> str:
        return WALL if self._luck.chance(DECOY_PERCENT) else ICE

    def _distance_from_start(self, spot: Spot) -> int:
        row, column = divmod(spot, self._size)
        start_row, start_column = divmod(self._start, self._size)
        return abs(row - start_row) + abs(column - start_column)


def grid_with_par(par: int, luck: Stream) -> list[str]:
    """A level for the editor, on a grid that is roomy for its par."""
    return _grid(min(max(par + 3, SMALLEST_SIZE), LARGEST_SIDE), par, luck)


def sprint_grid(seed: Seed, number: int) -> list[str]:
    """A sprint's level, counted from 1."""
    par = sprint_par(number)
    size = min(max(par + 2, SMALLEST_SIZE), LARGEST_SPRINT_SIZE)
    return _grid(size, par, Stream(seed, f"level {number}"))


def sprint_par(number: int) -> int:
    return min(2 + (number + 1) // 2, HIGHEST_SPRINT_PAR)


def _grid(size: int, par: int, luck: Stream) -> list[str]:
    """Exactly this par, for bounded work: if luck keeps failing, a proven seed takes over."""
    for stream in (luck, Stream(PROVEN_SEED, "reserve")):
        for _ in range(MOST_DRAFTS):
            if (draft := Draft(size, par, stream)).par == par:
                return draft.grid()
    raise ValueError(f"No level of par {par} was found on a grid of {size}.")
