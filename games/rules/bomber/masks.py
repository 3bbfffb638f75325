"""Sets of cells as the bits of one number, which makes a search of the arena a few shifts."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final, TypeAlias

from games.rules.bomber.bombs import Arms, blast_cells
from games.rules.bomber.grid import CELLS, WIDTH, Cell

Mask: TypeAlias = int


def mask_of(cells: Iterable[Cell]) -> Mask:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


_NOT_FIRST_COLUMN: Final = mask_of(cell for cell in CELLS if cell % WIDTH != 0)
_NOT_LAST_COLUMN: Final = mask_of(cell for cell in CELLS if cell % WIDTH != WIDTH - 1)


def spread(mask: Mask) -> Mask:
    """These cells and their neighbours. Bits past the last row are for the caller to mask off."""
    sideways = (mask << 1 & _NOT_FIRST_COLUMN) | (mask >> 1 & _NOT_LAST_COLUMN)
    return mask | sideways | mask << WIDTH | mask >> WIDTH


def flood(start: Mask, within: Mask, steps: int = len(CELLS)) -> Mask:
    """Everywhere that so many steps through `within` can reach."""
    for _ in range(steps):
        grown = start | spread(start) & within
        if grown == start:
            break
        start = grown
    return start


@lru_cache(maxsize=4096)
def tiles_mask(tiles: str, symbols: str) -> Mask:
    return mask_of(cell for cell, tile in enumerate(tiles) if tile in symbols)


@lru_cache(maxsize=8192)
def blast_mask(centre: Cell, arms: Arms) -> Mask:
    return mask_of(blast_cells(centre, arms))
