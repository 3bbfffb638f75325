"""What a move is worth, to the player and against a rival."""

from typing import Final

PLACEMENT: Final = 10
ABSORPTION: Final = 50
ROW: Final = 100

STREAK_WINDOW: Final = 3
"""A clear within this many moves of the last one continues a streak."""
LONGEST_STREAK: Final = 5

ATTACK_PER_ROW: Final = 2
"""An attack of this strength fills a whole meter."""


def for_absorbing(blocks: int, link: int) -> int:
    return ABSORPTION * blocks * link


def for_clearing(rows: int, streak: int) -> int:
    return ROW * rows * rows * streak


def attack_strength(links: int, rows: int) -> int:
    """Half a meter for each link after the second, and a whole one for each row after the first."""
    return max(links - 2, 0) + max(rows - 1, 0) * ATTACK_PER_ROW
