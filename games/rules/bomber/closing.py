"""The walls that close in: ring by ring, and from all four corners at once to favour nobody."""

from functools import cache
from itertools import groupby
from typing import Final

from games.rules.bomber.grid import CELLS, HEIGHT, WIDTH, Cell, Tick

OPEN_PLAY: Final[Tick] = 90 * 20
WARNING: Final[Tick] = 30
PACE_BY_RING: Final = (7, 7, 8, 10, 16, 30, 40)
"""Ticks between falls. They slow toward the middle, so that bombs can still settle the round."""


def _turn(cell: Cell) -> tuple[int, int]:
    """A cell's ring, and how far it is along that ring from a corner."""
    row, column = divmod(cell, WIDTH)
    near, far = sorted((min(column, WIDTH - 1 - column), min(row, HEIGHT - 1 - row)))
    return near, far - near


def _schedule() -> dict[Tick, tuple[Cell, ...]]:
    falls, elapsed = {}, 0
    for (ring, _), cells in groupby(sorted(CELLS, key=_turn), key=_turn):
        falls[elapsed] = tuple(cells)
        elapsed += 2 * PACE_BY_RING[ring]
    return falls


FALLS: Final = _schedule()
"""The cells that become wall, by ticks since the walls began to close."""

LAST_FALL: Final = max(FALLS)


def doomed(elapsed: Tick) -> tuple[Cell, ...]:
    """The cells that fall soon after `elapsed`."""
    return _doomed(elapsed) if -WARNING <= elapsed < LAST_FALL else ()


@cache
def _doomed(elapsed: Tick) -> tuple[Cell, ...]:
    soon = (cells for at, cells in FALLS.items() if elapsed < at <= elapsed + WARNING)
    return tuple(cell for cells in soon for cell in cells)
