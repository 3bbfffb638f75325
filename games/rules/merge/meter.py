"""The meter that moves, time and attacks fill. A row rises each time it is full."""

from dataclasses import dataclass
from typing import Final

from games.rules.units import Millis

FULL: Final = 3_600_000


@dataclass(frozen=True, slots=True)
class Meter:
    """It held `fill` at the time `at`, and gains `rate` in each millisecond after that."""

    fill: int = 0
    at: Millis = 0
    rate: int = 0

    def plus(self, amount: int, now: Millis) -> "Meter":
        return Meter(self.fill + (now - self.at) * self.rate + amount, now, self.rate)

    def full_at(self) -> Millis | None:
        return self.at + divide_up(FULL - self.fill, self.rate) if self.rate else None


def divide_up(amount: int, parts: int) -> int:
    return -(-amount // parts)
