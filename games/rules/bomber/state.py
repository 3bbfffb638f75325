"""What a match remembers, what players send, and what they are told."""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from games.rules.bomber.bombs import Bomb
from games.rules.bomber.grid import Cell, Heading, Tick
from games.rules.bomber.level import Level
from games.rules.bomber.powers import Powers
from games.rules.luck import Stream

Contest: TypeAlias = Literal["survival", "level", "rounds"]
NOBODY: Final = -1


@dataclass(frozen=True, slots=True)
class Action:
    """From `tick` on, hold `heading`. If `bomb`, also drop one on that tick."""

    tick: Tick
    heading: Heading
    bomb: bool


@dataclass(slots=True)
class Habits:
    """How a seat has been steered, to tell a script from a person."""

    inputs: int = 0
    stops: int = 0
    exact_stops: int = 0


@dataclass(slots=True)
class Player:
    """A seat, or after the seats one of the rivals that a solo mode brings."""

    side: int
    bot: bool = False
    """Whether a bot sits in this seat."""
    x: int = 0
    y: int = 0
    cell: Cell = 0
    alive: bool = False
    gone: bool = False
    powers: Powers = field(default_factory=Powers)
    heading: Heading = "still"
    filed: list[Action] = field(default_factory=list)
    """Inputs that wait for their tick: in order, and one at most for each."""
    thinks_at: Tick = 0
    habits: Habits = field(default_factory=Habits)


@dataclass(slots=True, kw_only=True)
class State:
    contest: Contest
    level: Level
    seats: int
    most_rounds: int
    players: list[Player]
    wins: list[int]
    outlasted: list[int]
    """This and `wins` are by side."""
    spawn_luck: Stream
    drop_luck: Stream
    rival_luck: Stream
    tick: Tick = 0
    tiles: list[str] = field(default_factory=list)
    bombs: list[Bomb] = field(default_factory=list)
    round: int = 1
    """In survival, the wave."""
    starts_at: Tick = 0
    closes_at: Tick = 0
    next_round_at: Tick | None = None
    """Set while the result of a round is on show."""
    winner: int = NOBODY
    points: int = 0
    lives: int = 0
    over: bool = False


@dataclass(frozen=True, slots=True)
class Took:
    player: int
    power_up: str
    kind: Literal["took"] = "took"


@dataclass(frozen=True, slots=True)
class Fell:
    player: int
    by: int
    """Whose flame it was: `NOBODY` for a falling wall, or a player who left."""
    points: int = 0
    """What it earned the player in survival."""
    kind: Literal["fell"] = "fell"
