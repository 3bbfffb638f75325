"""Where pieces fit and what they clear, worked out on bit masks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Final, TypeAlias

from games.rules.blueprint import Cell
from games.rules.puzzle.shapes import SHAPES

Mask: TypeAlias = int
"""A set of cells: bit `row * size + column` for each. It is too wide to save or send."""

Anchor: TypeAlias = int
"""The bit under the top left corner of the box around a placed shape."""

Regions: TypeAlias = int
"""A set of regions: bit `n` for the board's `n`th."""

Rectangle: TypeAlias = tuple[int, int, int, int]
"""Column, row, width and height."""

EMPTY: Final = "."
COLOURS: Final = "LOCM"
"""Lime, orange, cyan and magenta."""
SQUARE: Final = 3
FULL_SIZE: Final = SQUARE * SQUARE

_TO_BITS: Final = str.maketrans(EMPTY + COLOURS, "0" + "1" * len(COLOURS))


def filled_in(grid: Sequence[str]) -> Mask:
    return int("".join(grid).translate(_TO_BITS)[::-1], 2)


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def paint(grid: list[str], cells: Mask, symbol: str) -> None:
    for bit in bits_of(cells):
        row, column = divmod(bit, len(grid))
        grid[row] = grid[row][:column] + symbol + grid[row][column + 1 :]


@dataclass(frozen=True, slots=True)
class Stamp:
    """A shape, measured for one size of board."""

    cells: Mask
    """What it covers from anchor zero."""
    offsets: tuple[int, ...]
    anchors: Mask
    """Where it stays on the board."""

    def fits(self, filled: Mask) -> Mask:
        """Every anchor at which it fits."""
        blocked = 0
        for offset in self.offsets:
            blocked |= filled >> offset
        return self.anchors & ~blocked

    def covering(self, wanted: Mask, anchors: Mask) -> Mask:
        """Those of `anchors` from which it covers all of `wanted`."""
        first = (wanted & -wanted).bit_length() - 1
        found = 0
        for offset in self.offsets:
            anchor = first - offset
            if anchor >= 0 and anchors >> anchor & 1 and not wanted & ~(self.cells << anchor):
                found |= 1 << anchor
        return found


class Geometry:
    """The regions of one kind of board, and every shape's stamp on it."""

    def __init__(self, size: int, squares: bool) -> None:
        self.size = size
        corners = range(0, size, SQUARE) if squares else ()
        self.rectangles: tuple[Rectangle, ...] = (
            *((0, row, size, 1) for row in range(size)),
            *((column, 0, 1, size) for column in range(size)),
            *((column, row, SQUARE, SQUARE) for row in corners for column in corners),
        )
        self.regions = tuple(map(self.area, self.rectangles))
        self.stamps = {shape.id: self._stamp(shape.cells) for shape in SHAPES.values()}

    def mask(self, cells: Iterable[Cell]) -> Mask:
        return sum(1 << (row * self.size + column) for column, row in cells)

    def cell(self, bit: int) -> Cell:
        return bit % self.size, bit // self.size

    def area(self, rectangle: Rectangle) -> Mask:
        left, top, width, height = rectangle
        return self.mask((left + x, top + y) for x in range(width) for y in range(height))

    def full_regions(self, filled: Mask) -> tuple[Regions, Mask]:
        """The regions that are complete, and all their cells."""
        regions = cells = 0
        for index, region in enumerate(self.regions):
            if filled & region == region:
                regions |= 1 << index
                cells |= region
        return regions, cells

    def _stamp(self, cells: Sequence[Cell]) -> Stamp:
        across = self.size - max(column for column, _ in cells)
        down = self.size - max(row for _, row in cells)
        mask = self.mask(cells)
        return Stamp(mask, tuple(bits_of(mask)), self.area((0, 0, across, down)))


@cache
def geometry_of(size: int, squares: bool) -> Geometry:
    """Only a full-size board divides into squares."""
    return Geometry(size, squares and size == FULL_SIZE)
