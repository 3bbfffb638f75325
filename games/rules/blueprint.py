"""How a game describes its levels, so that one editor and one file reader serve every game.

A level is a flat dataclass whose fields all have defaults. If the game has tiles, the field
`grid` holds them: one string for each row, from the top. Every other field is a `Setting`.
"""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Cell: TypeAlias = tuple[int, int]
"""Column, then row, counted from the top left."""


@dataclass(frozen=True, slots=True)
class Tile:
    symbol: str
    """One character that is not a lower-case letter, since files may be typed in either case."""
    name: str
    colour: str
    most: int | None = None
    """How many a level may hold. Painting one more moves the oldest."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Canvas:
    tiles: tuple[Tile, ...]
    """The first is the empty tile."""
    smallest: tuple[int, int]
    largest: tuple[int, int]
    square: bool = False
    as_text: bool = False
    """Whether the grid alone, as a text file, makes a level."""


@dataclass(frozen=True, slots=True)
class Option:
    value: str
    label: str
    picture: tuple[str, ...] = ()
    """Rows of `#` and `.`, for an option that is a shape."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    name: str
    """The level's field."""
    label: str
    kind: Literal["number", "switch", "one", "several", "sequence"]
    """An int, a bool, one option's value, a list of distinct values, or a list in order."""
    hint: str = ""
    least: int = 0
    most: int = 0
    """The range of a number, or of a list's length."""
    options: tuple[Option, ...] = ()
    cosmetic: bool = False
    """Changing it leaves play as it was, so the level keeps its board."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Blueprint:
    canvas: Canvas | None = None
    settings: tuple[Setting, ...] = ()
    generates_par: tuple[int, int] | None = None
    """The range of pars that `Game.generate` can make, if the game has a generator."""


@dataclass(frozen=True, slots=True)
class Flaw:
    """A reason why a level cannot be played, and where the editor should point."""

    message: str
    cells: tuple[Cell, ...] = ()
    setting: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    flaws: list[Flaw] = field(default_factory=list)
    par: int | None = None
    """The fewest moves that win, from a game with a solver. It proves the level winnable."""
    path: list[Cell] = field(default_factory=list)
    traps: list[Cell] = field(default_factory=list)
    """Cells that a player can reach, and from which they can no longer win."""
