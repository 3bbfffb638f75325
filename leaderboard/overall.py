"""The overall board's formula.

A logarithm makes each game's scale irrelevant: doubling any best is worth the same, so a player's
weakest game is the cheapest place to gain. Points depend on nobody else's scores.
"""

import math
from typing import Final

POINTS_FOR_DOUBLING: Final = 100


def points(score: int) -> int:
    """What a best score on a game's main board adds to the overall total."""
    return round(POINTS_FOR_DOUBLING * math.log2(1 + score))
