"""A level, and how the editor shows it."""

from dataclasses import dataclass, field
from typing import Final

from games.rules.blueprint import Blueprint, Canvas, Option, Setting, Tile
from games.rules.puzzle.grid import EMPTY, FULL_SIZE
from games.rules.puzzle.scoring import Unit
from games.rules.puzzle.shapes import SHAPES


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    grid: list[str] = field(default_factory=lambda: [EMPTY * FULL_SIZE] * FULL_SIZE)
    squares: bool = True
    shapes: list[str] = field(default_factory=list)
    sequence: list[str] = field(default_factory=list)
    goal: Unit = "points"
    target: int = 30
    move_limit: int = 0


SHAPE_OPTIONS: Final = tuple(
    Option(shape.id, shape.name, shape.picture) for shape in SHAPES.values()
)

BLUEPRINT: Final = Blueprint(
    canvas=Canvas(
        tiles=(
            Tile(EMPTY, "Empty", "#2a1259"),
            Tile("L", "Lime block", "#7fe021"),
            Tile("O", "Orange block", "#ff9416"),
            Tile("C", "Cyan block", "#16d2f5"),
            Tile("M", "Magenta block", "#f23fdc"),
        ),
        smallest=(8, 8),
        largest=(FULL_SIZE, FULL_SIZE),
        square=True,
    ),
    settings=(
        Setting(
            name="goal",
            label="Goal",
            kind="one",
            hint="A region is a row, a column or a square.",
            options=(Option("points", "Score points"), Option("regions", "Clear regions")),
        ),
        Setting(
            name="target",
            label="Target",
            kind="number",
            hint="The points or regions that win the level.",
            least=1,
            most=20_000,
        ),
        Setting(
            name="move_limit",
            label="Move limit",
            kind="number",
            hint="0 is no limit.",
            most=500,
        ),
        Setting(
            name="squares",
            label="3×3 squares clear too",
            kind="switch",
            hint="An 8×8 board has no squares: only its rows and columns clear.",
        ),
        Setting(
            name="shapes",
            label="Shapes",
            kind="several",
            hint="Pieces are drawn from these. Choose none to use them all.",
            most=len(SHAPES),
            options=SHAPE_OPTIONS,
        ),
        Setting(
            name="sequence",
            label="Fixed sequence",
            kind="sequence",
            hint="Deal these in place of the shapes above: in order, three at a time, repeating.",
            most=90,
            options=SHAPE_OPTIONS,
        ),
    ),
)
