"""What a player sends, and what they are shown."""

from dataclasses import dataclass
from typing import Literal

from games.rules.slide.rink import Rink, Spot
from games.rules.slide.run import Move
from games.rules.units import Millis


@dataclass(frozen=True, slots=True)
class Action:
    move: Move


@dataclass(frozen=True, slots=True)
class Moved:
    move: Move
    kind: Literal["moved"] = "moved"


@dataclass(slots=True, kw_only=True)
class View:
    """In a sprint race, rivals get None for `rink`, `upcoming`, `at` and `trail`."""

    score: int
    """Levels solved in a sprint, and otherwise moves."""
    over: bool
    rink: Rink | None
    upcoming: Rink | None
    """A sprint's next level."""
    at: Spot | None
    trail: list[Spot] | None
    """Undo goes back to the last of these."""
    moves: int
    """Slides since this level began or was reset."""
    stars: list[int]
    """From 1 to 3 for each level solved, and 0 for each one skipped."""
    skip_from: Millis | None
    """When a sprint's level may be skipped."""
