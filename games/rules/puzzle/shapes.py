"""The 47 shapes. Pieces cannot be turned, so each turn of a figure is a shape of its own."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, TypeAlias

from games.rules.blueprint import Cell

Picture: TypeAlias = tuple[str, ...]

FIGURES: Final[dict[str, Picture]] = {
    "Dot": ("#",),
    "Pair": ("##",),
    "Slanted pair": ("#.", ".#"),
    "Line of three": ("###",),
    "Slanted three": ("#..", ".#.", "..#"),
    "Corner": ("##", "#."),
    "Line of four": ("####",),
    "Box": ("##", "##"),
    "T": ("###", ".#."),
    "L": ("#.", "#.", "##"),
    "J": (".#", ".#", "##"),
    "S": (".##", "##."),
    "Z": ("##.", ".##"),
    "Line of five": ("#####",),
    "Big corner": ("###", "#..", "#.."),
    "Big T": ("###", ".#.", ".#."),
    "Cup": ("#.#", "###"),
    "Cross": (".#.", "###", ".#."),
}


@dataclass(frozen=True, slots=True)
class Shape:
    id: str
    name: str
    picture: Picture
    cells: tuple[Cell, ...]


def _turns(picture: Picture) -> list[Picture]:
    """The distinct quarter turns of a picture, clockwise."""
    turns: list[Picture] = []
    while picture not in turns:
        turns.append(picture)
        picture = tuple(map("".join, zip(*reversed(picture), strict=True)))
    return turns


def _shapes_of(figure: str) -> Iterator[Shape]:
    turns = _turns(FIGURES[figure])
    for number, picture in enumerate(turns, 1):
        name = f"{figure} {number}" if len(turns) > 1 else figure
        cells = tuple(
            (column, row)
            for row, line in enumerate(picture)
            for column, mark in enumerate(line)
            if mark == "#"
        )
        yield Shape(name.lower().replace(" ", "-"), name, picture, cells)


SHAPES: Final = {shape.id: shape for figure in FIGURES for shape in _shapes_of(figure)}
MOST_CELLS: Final = max(len(shape.cells) for shape in SHAPES.values())
