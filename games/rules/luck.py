"""Random draws that are the same everywhere, and say nothing about the seed."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

from games.rules.units import Seed

Item = TypeVar("Item")


@dataclass(slots=True)
class Stream:
    """One named sequence of draws. It is plain data, so a game keeps it in its state.

    Give each kind of draw a stream of its own: racers then get the same pieces however
    differently they play.
    """

    seed: Seed
    name: str
    drawn: int = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self.drawn += 1
        message = f"{self.name}:{self.drawn}".encode()
        digest = blake2b(message, key=bytes.fromhex(self.seed), digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index into `weights`, as likely as its weight."""
        roll = self.below(sum(weights))
        return next(index for index, total in enumerate(accumulate(weights)) if roll < total)

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]
