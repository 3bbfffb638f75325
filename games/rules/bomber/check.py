"""Whether an arena can be played: eight spawns that survive a first bomb and reach each other."""

from typing import Final

from games.rules.blueprint import Flaw, Report
from games.rules.bomber.bombs import FUSE, Bomb, forecast
from games.rules.bomber.grid import BLOCK, FLOOR, SPAWN, WIDTH, Cell
from games.rules.bomber.level import Level
from games.rules.bomber.masks import flood, mask_of, tiles_mask
from games.rules.bomber.powers import Powers
from games.rules.bomber.spawns import spawns_of
from games.rules.units import MOST_SEATS

ESCAPE_STEPS: Final = 6
"""Cells that a player can run before a first bomb goes off, with time to react."""


def check(level: Level) -> Report:
    tiles, spawns = "".join(level.grid), spawns_of(level)
    flaws = []
    if len(spawns) != MOST_SEATS:
        message = f"An arena needs {MOST_SEATS} spawns, and this one has {len(spawns)}."
        flaws.append(_flaw(message, spawns))
    if trapped := [spawn for spawn in spawns if not _survives_first_bomb(tiles, spawn)]:
        message = "A player who starts here cannot hide from a first bomb. Clear a corner nearby."
        flaws.append(_flaw(message, trapped))
    if cut_off := _cut_off(tiles, spawns):
        flaws.append(_flaw("Walls cut a player who starts here off from the others.", cut_off))
    return Report(flaws=flaws)


def _survives_first_bomb(tiles: str, spawn: Cell) -> bool:
    bomb = Bomb(spawn, owner=0, reach=Powers().reach, fuse_ends=FUSE)
    forecast([bomb], tiles, 0)
    reachable = flood(1 << spawn, tiles_mask(tiles, FLOOR + SPAWN), ESCAPE_STEPS)
    return bool(reachable & ~mask_of(bomb.covers))


def _cut_off(tiles: str, spawns: list[Cell]) -> list[Cell]:
    """The spawns outside the region that holds the most of them."""
    diggable, all_spawns = tiles_mask(tiles, FLOOR + SPAWN + BLOCK), mask_of(spawns)
    groups = [flood(1 << spawn, diggable) & all_spawns for spawn in spawns]
    largest = max(groups, key=int.bit_count, default=0)
    return [spawn for spawn in spawns if not largest >> spawn & 1]


def _flaw(message: str, cells: list[Cell]) -> Flaw:
    return Flaw(message, tuple((cell % WIDTH, cell // WIDTH) for cell in cells))
