"""What a player can do, and what power-ups add to it."""

from typing import Final, NamedTuple

from games.rules.bomber.grid import EXTRA_BOMB, EXTRA_RANGE, EXTRA_SPEED, FLOOR, POWER_UPS
from games.rules.bomber.level import Level
from games.rules.luck import Stream

MOST_BOMBS: Final = 6
MOST_REACH: Final = 8
LONGEST_STRIDE: Final = 14


class Powers(NamedTuple):
    bombs: int = 1
    reach: int = 2
    stride: int = 10
    """Units walked in a tick: 10 is 4.4 cells a second."""
    kicks: bool = False

    def plus(self, power_up: str) -> "Powers":
        if power_up == EXTRA_BOMB:
            return self._replace(bombs=min(self.bombs + 1, MOST_BOMBS))
        if power_up == EXTRA_RANGE:
            return self._replace(reach=min(self.reach + 1, MOST_REACH))
        if power_up == EXTRA_SPEED:
            return self._replace(stride=min(self.stride + 1, LONGEST_STRIDE))
        return self._replace(kicks=True)


def left_by_block(level: Level, luck: Stream) -> str:
    """The tile under a broken block. It is drawn only now, so there is nothing to hide."""
    rates = [level.bomb_rate, level.range_rate, level.speed_rate, level.kick_rate]
    return (POWER_UPS + FLOOR)[luck.weighted([*rates, 100 - sum(rates)])]
