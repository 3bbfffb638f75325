"""How a block moves: a path that repeats, so that its place follows from the time alone."""

from dataclasses import dataclass
from typing import Final

from games.rules.tower.blocks import Axis
from games.rules.units import Millis

REST: Final[Millis] = 300
"""From a tap until the next block appears. A finger that bounces drops nothing."""


@dataclass(frozen=True, slots=True)
class Pattern:
    label: str
    lap: Millis
    """There and back, at normal speed. All patterns pass over the tower about equally fast."""
    outward: tuple[int, ...]
    """Offsets from the tower at even intervals, up to the far end. The way back mirrors them."""

    @property
    def path(self) -> tuple[int, ...]:
        return (*self.outward, *(-offset for offset in self.outward))


PATTERNS: Final = {
    "steady": Pattern("Steady", 3400, (-1200, 0)),
    "pendulum": Pattern(
        "Pendulum", 4600, (-1200, -1159, -1039, -849, -600, -311, 0, 311, 600, 849, 1039, 1159)
    ),
    "surge": Pattern("Surge", 4000, (-1200, -1130, -990, -790, -550, -285, 0, 330, 730)),
    "brake": Pattern("Brake", 4000, (-1200, -730, -330, 0, 285, 550, 790, 990, 1130)),
    "feint": Pattern("Feint", 4800, (-1200, -850, -570, -640, -350, 0, 350, 700, 1000, 1150)),
}


@dataclass(frozen=True, slots=True)
class Swing:
    """One block's movement. Times count from the moment when it appears."""

    axis: Axis
    lap: Millis
    path: tuple[int, ...]
    """Offsets from the top block at even intervals of a lap, joined by straight lines."""
    margin: int
    """A drop this close to the top block, or closer, is perfect."""

    def offset(self, elapsed: Millis) -> int:
        index, part = divmod(elapsed % self.lap * len(self.path), self.lap)
        here, there = self.path[index], self.path[(index + 1) % len(self.path)]
        return here + (there - here) * part // self.lap

    def next_alignment(self, elapsed: Millis) -> Millis:
        """The first moment from `elapsed` on when the block is right over the tower."""
        first = self.lap * self.path.index(0) // len(self.path)
        return elapsed + (first - elapsed) % (self.lap // 2)

    def timing_error(self, elapsed: Millis) -> Millis:
        """How long before or after the nearest alignment this moment is."""
        early = self.next_alignment(elapsed) - elapsed
        return min(early, self.lap // 2 - early)
