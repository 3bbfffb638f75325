"""The ways in which a game is played, and how its runs compare."""

from dataclasses import dataclass
from typing import Final, Literal

from games.rules.units import MOST_SEATS, Millis

SOLO: Final = (1, 1)
TOGETHER: Final = (2, MOST_SEATS)

# A score and its tie-break share one number under 2**53, which SQL and Redis both sort exactly.
MEASURE_LIMIT: Final = 2**26


@dataclass(frozen=True, slots=True)
class Standing:
    """How one seat is doing. The mode's measures say what the two numbers mean."""

    score: int
    tiebreak: int = 0
    won: bool = False
    """Whether the level's goal was reached. Endless modes have none."""


@dataclass(frozen=True, slots=True)
class Measure:
    """A number that ranks, and the column that shows it."""

    label: str
    best: Literal["most", "least"] = "most"
    unit: Literal["count", "millis"] = "count"

    def merit(self, value: int) -> int:
        held = min(max(value, 0), MEASURE_LIMIT - 1)
        return held if self.best == "most" else MEASURE_LIMIT - 1 - held


TIME: Final = Measure("Time", "least", "millis")
MOVES: Final = Measure("Moves", "least")


@dataclass(frozen=True, slots=True, kw_only=True)
class Mode:
    id: str
    name: str
    summary: str
    """One sentence for a player who is choosing."""
    seats: tuple[int, int]
    """The fewest and the most players."""
    limit: Millis
    """The longest run. When it is up, the scores stand as they are."""
    score: Measure
    tiebreak: Measure | None = None
    uses_level: bool = False
    must_win: bool = False
    """Only a run that reached the level's goal goes on the board, or beats one that did."""
    against_clock: bool = False
    """Thinking time is worth points, so a solo run stops ranking after too much pausing."""
    counts_down: bool = False
    """A solo run opens and resumes with a countdown, as every match with rivals does."""
    last_standing: bool = False
    """In a race, outlasting a rival beats outscoring them."""
    concealed: tuple[str, ...] = ()
    """Fields of the view that reach rivals as None. The board's events are withheld too."""
    in_party: bool = False
    """The one mode of its game that a party plays. It lasts three minutes at most."""

    @property
    def solo(self) -> bool:
        return self.seats == SOLO

    def merit(self, standing: Standing) -> int:
        """One number for a run, where more is always better."""
        tiebreak = self.tiebreak.merit(standing.tiebreak) if self.tiebreak else 0
        return self.score.merit(standing.score) * MEASURE_LIMIT + tiebreak

    def counts(self, standing: Standing) -> bool:
        """Whether a run achieved anything that a board could show."""
        return standing.won if self.must_win else standing.score > 0
