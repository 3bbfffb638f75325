"""How a player walks. The client predicts with its own copy of this file, movement.ts."""

from collections.abc import Container, Sequence
from typing import Final

from games.rules.bomber.grid import HEIGHT, SOLID, STEPS, WIDTH, Cell, Heading

SPAN: Final = 45
"""Units across a cell. It is odd, so that nobody is ever exactly between two cells."""

HALF: Final = SPAN // 2

CORNER_HELP: Final = 7
"""A player who sticks out this far toward an opening is slid round the corner into it."""


def cell_at(x: int, y: int) -> Cell:
    """The one cell that a player counts as being in. Cells' centres are multiples of `SPAN`."""
    return (y + HALF) // SPAN * WIDTH + (x + HALF) // SPAN


def centre_of(cell: Cell) -> tuple[int, int]:
    return cell % WIDTH * SPAN, cell // WIDTH * SPAN


def off_centre(x: int, y: int) -> tuple[int, int]:
    """At least one of the two is zero, since players keep to the middle of a row or column."""
    return (x + HALF) % SPAN - HALF, (y + HALF) % SPAN - HALF


def is_open(column: int, row: int, tiles: Sequence[str], bombs: Container[Cell]) -> bool:
    cell = row * WIDTH + column
    inside = 0 <= column < WIDTH and 0 <= row < HEIGHT
    return inside and tiles[cell] not in SOLID and cell not in bombs


def walk(
    x: int, y: int, heading: Heading, stride: int, tiles: Sequence[str], bombs: Container[Cell]
) -> tuple[int, int]:
    """Where one tick takes a player. Only entering a cell is ever barred, never leaving it."""
    if heading == "still":
        return x, y
    dx, dy = STEPS[heading]
    column, row = (x + HALF) // SPAN, (y + HALF) // SPAN
    off_x, off_y = x - column * SPAN, y - row * SPAN
    clear = is_open(column + dx, row + dy, tiles, bombs)
    aside = off_y if dx else off_x

    if aside == 0:
        ahead = stride if clear else min(stride, max(0, -off_x * dx - off_y * dy))
        return x + dx * ahead, y + dy * ahead

    lean = 1 if aside > 0 else -1
    lean_x, lean_y = (0, lean) if dx else (lean, 0)
    if clear:
        slide = min(stride, abs(aside))
        ahead = stride - slide
        return x - lean_x * slide + dx * ahead, y - lean_y * slide + dy * ahead
    if (
        abs(aside) >= CORNER_HELP
        and is_open(column + lean_x, row + lean_y, tiles, bombs)
        and is_open(column + lean_x + dx, row + lean_y + dy, tiles, bombs)
    ):
        return x + lean_x * stride, y + lean_y * stride
    return x, y
