"""When each bomb goes off, and how far its flames reach.

Both are worked out ahead, whenever a bomb or a wall appears or moves. The same forecast is then
what happens, what players are shown and what bots dodge.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Final, TypeAlias

from games.rules.bomber.grid import BLOCK, RAYS, WALL, Cell, Heading, Tick

FUSE: Final[Tick] = 40
FLAME: Final[Tick] = 10

Arms: TypeAlias = tuple[int, int, int, int]
"""How many cells a blast covers up, right, down and left. A block that stops it is one of them."""


@dataclass(slots=True)
class Bomb:
    """A bomb until `due`, and then its flames for `FLAME` ticks."""

    cell: Cell
    owner: int
    reach: int
    fuse_ends: Tick
    due: Tick = 0
    """Before `fuse_ends`, if another flame will get there first."""
    arms: Arms = (0, 0, 0, 0)
    slot: int = 0
    """Its place in the view's list, which it keeps so that frames stay small."""
    rolling: Heading = "still"
    rolls_at: Tick = 0

    @property
    def covers(self) -> tuple[Cell, ...]:
        return blast_cells(self.cell, self.arms)


@lru_cache(maxsize=8192)
def blast_cells(centre: Cell, arms: Arms) -> tuple[Cell, ...]:
    rays = zip(RAYS[centre].values(), arms, strict=True)
    return (centre, *(cell for ray, length in rays for cell in ray[:length]))


def forecast(bombs: Sequence[Bomb], tiles: Sequence[str], tick: Tick) -> None:
    """Set `due` and `arms` on every bomb that had not gone off before `tick`."""
    burning = [bomb for bomb in bombs if 0 < bomb.due < tick]
    waiting = [bomb for bomb in bombs if not 0 < bomb.due < tick]
    for bomb in waiting:
        bomb.due = bomb.fuse_ends
    burnt_out: dict[Cell, Tick] = {}

    def burn(blast: Bomb) -> None:
        cells, ends = blast.covers, blast.due + FLAME
        for cell in cells:
            if tiles[cell] == BLOCK:
                burnt_out[cell] = min(ends, burnt_out.get(cell, ends))
        for other in waiting:
            if ends > tick and other.cell in cells:
                other.due = min(other.due, max(blast.due, tick))

    for bomb in burning:
        burn(bomb)
    while waiting:
        waiting.sort(key=attrgetter("due"), reverse=True)
        bomb = waiting.pop()
        up, right, down, left = [
            _arm(ray[: bomb.reach], tiles, burnt_out, bomb.due) for ray in RAYS[bomb.cell].values()
        ]
        bomb.arms = (up, right, down, left)
        burn(bomb)


def _arm(ray: Sequence[Cell], tiles: Sequence[str], burnt_out: dict[Cell, Tick], due: Tick) -> int:
    """A block stands until its flames die, so two blasts at once cannot tunnel through it."""
    for length, cell in enumerate(ray):
        if tiles[cell] == WALL:
            return length
        if tiles[cell] == BLOCK and (cell not in burnt_out or burnt_out[cell] > due):
            return length + 1
    return len(ray)
