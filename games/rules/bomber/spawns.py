"""Who starts where."""

from collections.abc import Sequence

from games.rules.bomber.grid import SPAWN, WIDTH, Cell, distance
from games.rules.bomber.level import Level
from games.rules.luck import Stream


def spawns_of(level: Level) -> list[Cell]:
    return [cell for cell, tile in enumerate("".join(level.grid)) if tile == SPAWN]


def far_apart(spawns: Sequence[Cell], count: int) -> list[Cell]:
    """The first spawn, and then each time the one furthest from all those chosen."""
    chosen, left = list(spawns[:1]), list(spawns[1:])
    while left and len(chosen) < count:
        chosen.append(max(left, key=lambda cell: min(distance(cell, other) for other in chosen)))
        left.remove(chosen[-1])
    return chosen


def deal(level: Level, sides: Sequence[int], luck: Stream) -> list[Cell]:
    """A spawn for each player, by lot. Each of two sides has its own end of the arena."""
    spawns = luck.shuffled(far_apart(luck.shuffled(spawns_of(level)), len(sides)))
    if max(sides) != 1:
        return spawns
    spawns.sort(key=lambda cell: cell % WIDTH, reverse=luck.chance(50))
    split = sides.count(0)
    ends = [luck.shuffled(spawns[:split]), luck.shuffled(spawns[split:])]
    return [ends[side].pop() for side in sides if ends[side]]
