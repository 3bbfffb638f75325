"""One player's tower, and what a tap does to it."""

from dataclasses import dataclass, field
from typing import Final, Literal

from games.rules.contract import Refused
from games.rules.luck import Stream
from games.rules.tower.blocks import Block
from games.rules.tower.level import Level
from games.rules.tower.precision import DROPS_JUDGED, ends_beyond_people
from games.rules.tower.swings import REST, Swing
from games.rules.units import Millis

MOST_BONUS: Final = 3
"""The first perfect drop of a run earns one point more, the second two, and so on up to this."""

REGROWING_COMBO: Final = 3
REGROWTH: Final = 30


@dataclass(frozen=True, slots=True)
class Tap:
    block: int
    """Which block to drop, counted from 1. Zero starts a solo run."""


@dataclass(frozen=True, slots=True)
class Dropped:
    kept: Block | None
    """What stays on the tower. None is a miss, which ends the run."""
    fallen: Block | None
    """What falls off it. None is a perfect drop."""
    combo: int
    kind: Literal["dropped"] = "dropped"


@dataclass(slots=True, kw_only=True)
class Tower:
    level: Level
    luck: Stream
    blocks: list[Block]
    """The base, then each block on it."""
    swings: list[Swing] = field(default_factory=list)
    """The moving block's swing, and the next one's."""
    began: Millis | None = None
    appears: Millis | None = None
    """When the moving block sets off. None until the run starts."""
    duration: Millis = 0
    """From the start to the latest drop."""
    combo: int = 0
    perfects: int = 0
    bonus: int = 0
    errors: list[Millis] = field(default_factory=list)
    """How far from the ideal moment each of the latest drops was."""
    beyond_people: bool = False
    over: bool = False

    @classmethod
    def found(cls, level: Level, luck: Stream) -> "Tower":
        tower = cls(level=level, luck=luck, blocks=[level.base()])
        tower.swings = [tower._deal(0), tower._deal(1)]
        return tower

    @property
    def height(self) -> int:
        return len(self.blocks) - 1

    @property
    def won(self) -> bool:
        return 0 < self.level.target <= self.height

    def start(self, at: Millis) -> None:
        self.began, self.appears = at, at + REST

    def tap(self, tap: Tap, made: Millis | None) -> list[Dropped]:
        """Judge a tap at the moment when it was made, however late it arrives."""
        if made is None:
            raise Refused("That tap took too long to arrive.")
        if tap.block != (0 if self.appears is None else self.height + 1):
            raise Refused("That block is not the one moving.")
        if self.began is None or self.appears is None:
            self.start(made)
            return []
        if made < self.appears:
            raise Refused("The next block is not here yet.")
        dropped = self._drop(made - self.appears)
        self.duration, self.appears = made - self.began, made + REST
        return [dropped]

    def if_perfect(self) -> Block:
        """The block that a perfect drop would leave."""
        regrows = self.level.regrows and self.combo + 1 >= REGROWING_COMBO
        return self.blocks[-1].grown(REGROWTH, self.blocks[0]) if regrows else self.blocks[-1]

    def _drop(self, elapsed: Millis) -> Dropped:
        swing = self.swings[0]
        offset = swing.offset(elapsed)
        self.errors = [*self.errors, swing.timing_error(elapsed)][-DROPS_JUDGED:]
        self.beyond_people = self.beyond_people or ends_beyond_people(self.errors)
        if abs(offset) <= swing.margin:
            dropped = Dropped(self.if_perfect(), None, self.combo + 1)
            self.perfects += 1
            self.bonus += min(dropped.combo, MOST_BONUS)
        else:
            dropped = Dropped(*self.blocks[-1].sliced(swing.axis, offset), combo=0)
        self.combo = dropped.combo
        if dropped.kept:
            self.blocks.append(dropped.kept)
            self.swings = [self.swings[1], self._deal(self.height + 1)]
        self.over = dropped.kept is None or self.won
        return dropped

    def _deal(self, height: int) -> Swing:
        unevenness = self.level.unevenness
        return self.level.swing(height, self.luck.between(-unevenness, unevenness))
