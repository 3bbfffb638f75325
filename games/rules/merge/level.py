"""What a level sets: the starting board, the numbers, the pace and a target."""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from games.rules.blueprint import Blueprint, Canvas, Flaw, Option, Report, Setting, Tile
from games.rules.merge.stack import HEIGHT, WIDTH, from_picture, full_rows

Goal: TypeAlias = Literal["points", "rows", "number"]

HIGHEST_DEALT: Final = 8
HIGHEST_TARGET: Final = 16


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    grid: list[str] = field(default_factory=lambda: ["......"] * (HEIGHT - 1) + ["12..21"])
    lowest: int = 1
    highest: int = 4
    sequence: list[str] = field(default_factory=list)
    moves_per_row: int = 6
    seconds_per_row: int = 0
    quickens: bool = False
    goal: Goal = "rows"
    target: int = 2
    move_limit: int = 0


_COLOURS: Final = (
    "#ff8a1e",
    "#ff5d73",
    "#ffdf2b",
    "#4fdc3c",
    "#ff8fdc",
    "#5c93ff",
    "#2ee6f0",
    "#b366ff",
    "#f4ecd8",
)

BLUEPRINT: Final = Blueprint(
    canvas=Canvas(
        tiles=(
            Tile(".", "Empty", "#2b1763"),
            *(Tile(str(n), f"Block {n}", colour) for n, colour in enumerate(_COLOURS, 1)),
        ),
        smallest=(WIDTH, HEIGHT),
        largest=(WIDTH, HEIGHT),
    ),
    settings=(
        Setting(
            name="goal",
            label="Goal",
            kind="one",
            options=(
                Option("rows", "Clear rows"),
                Option("points", "Score points"),
                Option("number", "Make a number"),
            ),
        ),
        Setting(
            name="target",
            label="Target",
            kind="number",
            hint="How many rows or points, or which number.",
            least=1,
            most=100_000,
        ),
        Setting(name="move_limit", label="Move limit", kind="number", hint="0 for none.", most=500),
        Setting(name="lowest", label="Lowest number", kind="number", least=1, most=HIGHEST_DEALT),
        Setting(name="highest", label="Highest number", kind="number", least=1, most=HIGHEST_DEALT),
        Setting(
            name="sequence",
            label="Fixed blocks",
            kind="sequence",
            hint="Dealt in this order, over and over. Leave it empty for random blocks.",
            most=60,
            options=tuple(Option(str(n), str(n)) for n in range(1, HIGHEST_DEALT + 1)),
        ),
        Setting(
            name="moves_per_row",
            label="Moves to a rising row",
            kind="number",
            hint="0 if moves should not fill the meter.",
            most=30,
        ),
        Setting(
            name="seconds_per_row",
            label="Seconds to a rising row",
            kind="number",
            hint="0 if time should not fill the meter.",
            most=120,
        ),
        Setting(
            name="quickens",
            label="Gets harder",
            kind="switch",
            hint="Each row comes sooner than the last, and higher numbers join in.",
        ),
    ),
)


def check(level: Level) -> Report:
    flaws = []
    if in_danger := tuple((x, 0) for x, symbol in enumerate(level.grid[0]) if symbol != "."):
        flaws.append(Flaw("A block in the top row is already on the danger line.", in_danger))
    stack = from_picture(level.grid)
    for row in full_rows(stack):
        cells = tuple((x, HEIGHT - 1 - row) for x in range(WIDTH))
        flaws.append(Flaw("This row is full, so it would clear by itself. Leave a gap.", cells))
    if level.lowest > level.highest:
        flaws.append(Flaw("The lowest number is above the highest.", setting="lowest"))
    if level.goal == "number" and not 2 <= level.target <= HIGHEST_TARGET:
        message = f"The number to make must be from 2 to {HIGHEST_TARGET}."
        flaws.append(Flaw(message, setting="target"))
    rises = level.moves_per_row or level.seconds_per_row
    if level.goal == "rows" and level.move_limit and not rises:
        blocks = level.move_limit + sum(symbol != "." for symbol in "".join(level.grid))
        if blocks < level.target * WIDTH:
            message = "There are too few moves to fill that many rows."
            flaws.append(Flaw(message, setting="move_limit"))
    return Report(flaws=flaws)
