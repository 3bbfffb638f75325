"""A level, and the rink made from it: the same grid with every slide worked out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from games.rules.blueprint import Cell

ICE: Final = "."
WALL: Final = "#"
START: Final = "S"
GOAL: Final = "G"
LARGEST_SIDE: Final = 32

Direction: TypeAlias = Literal["up", "right", "down", "left"]
DIRECTIONS: Final[tuple[Direction, ...]] = ("up", "right", "down", "left")

Spot: TypeAlias = int
"""A cell's place in reading order: its row times the grid's width, plus its column."""


@dataclass(frozen=True, slots=True)
class Stops:
    """Where a slide from each spot ends. A blocked slide ends where it began."""

    up: tuple[Spot, ...]
    right: tuple[Spot, ...]
    down: tuple[Spot, ...]
    left: tuple[Spot, ...]

    def toward(self, direction: Direction, spot: Spot) -> Spot:
        return self.around(spot)[DIRECTIONS.index(direction)]

    def around(self, spot: Spot) -> tuple[Spot, Spot, Spot, Spot]:
        """In the order of `DIRECTIONS`."""
        return self.up[spot], self.right[spot], self.down[spot], self.left[spot]


@dataclass(frozen=True, slots=True)
class Level:
    grid: list[str] = field(
        default_factory=lambda: [
            "#######",
            "#...#.#",
            "#.....#",
            "#..G..#",
            "#..#..#",
            "#S...##",
            "#######",
        ]
    )


@dataclass(frozen=True, slots=True)
class Rink:
    grid: tuple[str, ...]
    start: Spot
    goal: Spot
    stops: Stops
    par: int | None
    """The fewest moves that win. Only a draft in the editor can lack one."""
    traps: tuple[Spot, ...]
    """Where the block can come to rest with no way left to the goal."""


def stops_in(grid: Sequence[str]) -> Stops:
    width, tiles = len(grid[0]), "".join(grid)
    spots = range(len(tiles))
    rows = [spots[first : first + width] for first in spots[::width]]
    columns = [spots[first::width] for first in range(width)]
    return Stops(
        up=_sweep(tiles, columns),
        right=_sweep(tiles, [row[::-1] for row in rows]),
        down=_sweep(tiles, [column[::-1] for column in columns]),
        left=_sweep(tiles, rows),
    )


def cell_of(spot: Spot, grid: Sequence[str]) -> Cell:
    row, column = divmod(spot, len(grid[0]))
    return column, row


def _sweep(tiles: str, lanes: Sequence[range]) -> tuple[Spot, ...]:
    """Where slides toward the head of each lane end, found in one walk away from it."""
    stops = list(range(len(tiles)))
    for lane in lanes:
        stop = lane.start
        for spot in lane:
            if tiles[spot] == WALL:
                stop = spot + lane.step
            else:
                stops[spot] = stop
    return tuple(stops)
