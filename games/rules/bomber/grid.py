"""The arena's cells and tiles. Its edge stops everything, like a wall."""

from typing import Final, Literal, TypeAlias

WIDTH: Final = 15
HEIGHT: Final = 13

Cell: TypeAlias = int
"""Counted along the rows, from the top left."""

Tick: TypeAlias = int
"""Twentieths of a second since the match began."""

Heading: TypeAlias = Literal["still", "up", "right", "down", "left"]

CELLS: Final = range(WIDTH * HEIGHT)
STEPS: Final[dict[Heading, tuple[int, int]]] = {
    "up": (0, -1),
    "right": (1, 0),
    "down": (0, 1),
    "left": (-1, 0),
}

FLOOR: Final = "."
WALL: Final = "#"
BLOCK: Final = "B"
SPAWN: Final = "S"
SOLID: Final = WALL + BLOCK

EXTRA_BOMB: Final = "b"
EXTRA_RANGE: Final = "r"
EXTRA_SPEED: Final = "s"
KICK: Final = "k"
POWER_UPS: Final = EXTRA_BOMB + EXTRA_RANGE + EXTRA_SPEED + KICK


def _ray(cell: Cell, across: int, down: int) -> tuple[Cell, ...]:
    row, column = divmod(cell, WIDTH)
    line = ((column + across * step, row + down * step) for step in range(1, WIDTH))
    return tuple(y * WIDTH + x for x, y in line if 0 <= x < WIDTH and 0 <= y < HEIGHT)


RAYS: Final = [{heading: _ray(cell, *step) for heading, step in STEPS.items()} for cell in CELLS]
"""For each cell and heading, the cells from there to the edge."""

NEIGHBOURS: Final = [{heading: ray[0] for heading, ray in rays.items() if ray} for rays in RAYS]


def distance(one: Cell, other: Cell) -> int:
    return abs(one % WIDTH - other % WIDTH) + abs(one // WIDTH - other // WIDTH)


def mirrored(*quarter: str) -> list[str]:
    """A whole arena from its top left quarter, which includes the middle row and column."""
    top = [row + row[-2::-1] for row in quarter]
    return top + top[-2::-1]
