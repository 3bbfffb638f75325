"""Which pieces come. It depends on the seed and the hand's number alone, so racers keep in step."""

from dataclasses import dataclass
from typing import Final

from games.rules.luck import Stream
from games.rules.puzzle.shapes import SHAPES

HAND: Final = 3

# By the number of cells: a shape's weight in the first hand, and what each later hand adds.
FIRST_WEIGHT: Final = {1: 600, 2: 260, 3: 240, 4: 140, 5: 60}
GROWTH: Final = {1: 0, 2: 0, 3: 1, 4: 2, 5: 8}


def weights(shapes: list[str], hand: int) -> list[int]:
    sizes = (len(SHAPES[shape].cells) for shape in shapes)
    return [FIRST_WEIGHT[size] + GROWTH[size] * hand for size in sizes]


@dataclass(slots=True)
class Dealer:
    luck: Stream
    shapes: list[str]
    """What to draw from. Empty stands for every shape, and keeps a saved game small."""
    sequence: list[str]
    """If there is one, it is dealt in order, round and round, and nothing is drawn."""
    hands: int = 0

    def deal(self) -> list[str]:
        hand = self.hands
        self.hands += 1
        if self.sequence:
            numbers = range(hand * HAND, (hand + 1) * HAND)
            return [self.sequence[number % len(self.sequence)] for number in numbers]
        shapes = self.shapes or list(SHAPES)
        odds = weights(shapes, hand)
        return [shapes[self.luck.weighted(odds)] for _ in range(HAND)]
