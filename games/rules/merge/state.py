"""One player's board: what is on it, and what comes next."""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from games.rules.contract import Setup
from games.rules.luck import Stream
from games.rules.merge import pace, scoring
from games.rules.merge.level import Level
from games.rules.merge.meter import Meter
from games.rules.merge.stack import HOLE, WIDTH, Stack, equal_neighbours, from_picture
from games.rules.units import Millis

Ending: TypeAlias = Literal["won", "danger", "moves", "stopped"]

GAPS: Final = 3
OPENING_HEIGHTS: Final = (0, 1, 1, 2, 2, 3)


@dataclass(frozen=True, slots=True)
class Threat:
    """A rival's attack, which adds `fill` to the meter at the time `at`."""

    fill: int
    at: Millis


@dataclass(slots=True, kw_only=True)
class State:
    level: Level
    attacks: bool
    stack: Stack
    block_luck: Stream
    row_luck: Stream
    hand: list[int] = field(default_factory=list)
    """The loose block, then the next."""
    dealt: int = 0
    coming: list[int] = field(default_factory=list)
    """The row that rises next."""
    meter: Meter = field(default_factory=Meter)
    threats: list[Threat] = field(default_factory=list)
    score: int = 0
    moves: int = 0
    risen: int = 0
    cleared: int = 0
    best_made: int = 0
    streak: int = 0
    last_clear: int = 0
    """The move that last cleared a row."""
    began: Millis | None = None
    last_move: Millis = 0
    ending: Ending | None = None

    def start_clock(self, now: Millis) -> None:
        self.began = now
        self.meter = Meter(0, now, pace.fill_per_millisecond(self.level, self.risen))

    def deal_block(self) -> None:
        if sequence := self.level.sequence:
            self.hand.append(int(sequence[self.dealt % len(sequence)]))
        else:
            self.hand.append(self._draw_number(self.block_luck))
        self.dealt += 1

    def deal_row(self) -> None:
        numbers = [self._draw_number(self.row_luck) for _ in range(WIDTH - GAPS)]
        self.coming = self.row_luck.shuffled(numbers + [HOLE] * GAPS)

    def next_streak(self) -> int:
        """The multiplier that the coming move would earn by clearing."""
        alive = self.moves - self.last_clear < scoring.STREAK_WINDOW
        return min(self.streak + 1, scoring.LONGEST_STREAK) if alive else 1

    def progress(self) -> int:
        return {"points": self.score, "rows": self.cleared, "number": self.best_made}[
            self.level.goal
        ]

    def _draw_number(self, luck: Stream) -> int:
        return luck.between(self.level.lowest, pace.highest_number(self.level, self.risen))


def begin(setup: Setup[Level]) -> State:
    state = State(
        level=setup.level or pace.ENDLESS,
        attacks=setup.mode.last_standing,
        stack=from_picture(setup.level.grid) if setup.level else _opening(setup),
        block_luck=Stream(setup.seed, "blocks"),
        row_luck=Stream(setup.seed, "rows"),
    )
    state.deal_block()
    state.deal_block()
    if state.level.moves_per_row or state.level.seconds_per_row:
        state.deal_row()
    # Alone, a player may study the board for as long as they like before the first move.
    if not setup.mode.solo:
        state.start_clock(0)
    return state


def _opening(setup: Setup[Level]) -> Stack:
    """No equal blocks touch, since a new player would wonder why they had not merged."""
    luck = Stream(setup.seed, "opening")
    numbers = range(pace.ENDLESS.lowest, pace.ENDLESS.highest + 1)
    stack: Stack = [[] for _ in range(WIDTH)]
    for column, height in enumerate(luck.shuffled(OPENING_HEIGHTS)):
        for row in range(height):
            apart = [each for each in numbers if not equal_neighbours(stack, column, row, each)]
            stack[column].append(luck.pick(apart))
    return stack
