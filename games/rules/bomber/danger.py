"""Where and when the arena will be deadly, and from which cells there is a way out."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from games.rules.bomber.bombs import FLAME, FUSE, Bomb
from games.rules.bomber.closing import FALLS, LAST_FALL
from games.rules.bomber.grid import Cell, Tick
from games.rules.bomber.masks import Mask, blast_mask, mask_of, spread
from games.rules.bomber.movement import SPAN

HORIZON: Final[Tick] = FUSE + FLAME


def walled_by(elapsed: Tick) -> Mask:
    """The cells that closing walls have taken, so long after they began."""
    return _walled_by(min(elapsed, LAST_FALL)) if elapsed >= 0 else 0


@cache
def _walled_by(elapsed: Tick) -> Mask:
    return mask_of(cell for at, cells in FALLS.items() if at <= elapsed for cell in cells)


class Danger:
    """The time after `tick`, cut into steps that each last as long as a walk across a cell."""

    def __init__(self, bombs: Sequence[Bomb], floor: Mask, tick: Tick, closes_at: Tick) -> None:
        self._tick, self._closing = tick, tick - closes_at
        self._blasts = [(bomb.due, blast_mask(bomb.cell, bomb.arms)) for bomb in bombs]
        self.walkable = floor & ~mask_of(bomb.cell for bomb in bombs if bomb.due > tick)
        self.threatened = self.deadly(1, HORIZON)

    def deadly(self, first: Tick, last: Tick) -> Mask:
        """The cells that kill at some time from `first` to `last` ticks from now."""
        mask = walled_by(self._closing + last)
        for due, blast in self._blasts:
            if first - FLAME < due - self._tick <= last:
                mask |= blast
        return mask

    def havens(self, stride: int, slack: Tick = 0) -> Mask:
        """The cells from which a player who is there after one step can outlive every threat.

        With `slack`, that holds even if each flame comes so much sooner and lasts so much longer.
        """
        if not self.threatened & self.walkable and not self._blasts:
            return self.walkable
        pace = -(-SPAN // stride)
        steps = HORIZON // pace
        deadly = [0] * (steps + 1)
        for due, blast in self._blasts:
            starts = due - self._tick - 1
            first, last = (starts - slack) // pace, (starts + FLAME - 1 + slack) // pace
            for step in range(max(first, 0), min(last, steps) + 1):
                deadly[step] |= blast
        havens = self.walkable
        for step in range(steps, 0, -1):
            lost = deadly[step] | walled_by(self._closing + (step + 1) * pace)
            havens = (havens | spread(havens & self.walkable)) & ~lost
        return havens

    def can_escape(self, cell: Cell, havens: Mask) -> bool:
        return bool((1 << cell | spread(1 << cell) & self.walkable) & havens)
