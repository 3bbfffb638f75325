"""Each step of a move, in the order in which a player sees it. Rows count up from the floor."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Landed:
    column: int
    row: int
    number: int
    source: int | None
    """The column whose top block this was, or None for the loose block."""
    points: int
    kind: Literal["land"] = "land"


@dataclass(frozen=True, slots=True)
class Absorbed:
    """The block at `column` and `row` took in those at `cells`, and became `number`."""

    column: int
    row: int
    cells: list[tuple[int, int]]
    number: int
    link: int
    """Its place in the chain, from 1."""
    points: int
    kind: Literal["absorb"] = "absorb"


@dataclass(frozen=True, slots=True)
class Settled:
    """These columns closed their holes."""

    columns: list[int]
    kind: Literal["settle"] = "settle"


@dataclass(frozen=True, slots=True)
class Cleared:
    """These rows went, and all that was above them came down."""

    rows: list[int]
    streak: int
    points: int
    kind: Literal["clear"] = "clear"


@dataclass(frozen=True, slots=True)
class Rose:
    numbers: list[int]
    """The new bottom row, with 0 for a gap."""
    kind: Literal["rise"] = "rise"


@dataclass(frozen=True, slots=True)
class Warned:
    """A rival's attack is on its way."""

    kind: Literal["warn"] = "warn"


@dataclass(frozen=True, slots=True)
class Struck:
    """A rival's attack reached the meter."""

    kind: Literal["strike"] = "strike"


Step = Landed | Absorbed | Settled | Cleared
