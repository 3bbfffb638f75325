"""What a move is worth, and what a level asks for."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

Unit: TypeAlias = Literal["points", "regions"]

REGION_POINTS: Final = 9


@dataclass(frozen=True, slots=True)
class Goal:
    unit: Unit
    """What the score counts."""
    target: int
    move_limit: int | None


def worth(goal: Goal | None, cells: int, regions: int, streak: int) -> int:
    """What a move adds to the score. `streak` counts clearing moves in a row, this one included."""
    if goal and goal.unit == "regions":
        return regions
    return cells + REGION_POINTS * ((1 << regions) - 1) * (streak + 1)
