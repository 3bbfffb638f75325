"""Survival's arena, its waves and its points."""

from typing import Final

from games.rules.bomber.grid import mirrored
from games.rules.bomber.level import THEMES, Level, RivalSkill
from games.rules.bomber.powers import LONGEST_STRIDE, MOST_BOMBS, MOST_REACH, Powers
from games.rules.units import MOST_SEATS

LIVES: Final = 3
BLOCK_POINTS: Final = 10
BOT_POINTS: Final = 100
WAVE_POINTS: Final = 250
"""Times the number of the wave."""

_WAVES: Final[tuple[tuple[int, RivalSkill], ...]] = (
    (1, "baseline"),
    (3, "baseline"),
    (2, "easy"),
    (4, "easy"),
    (2, "normal"),
    (4, "normal"),
    *((rivals, "hard") for rivals in range(2, MOST_SEATS)),
)
"""How many rivals come, and how good they are. The last wave repeats."""

_GRID: Final = mirrored(
    "BB.S..B.",
    "B#.#.#.#",
    "...B.B.B",
    "S#.#B#.#",
    "..B.B..B",
    ".#.#.#.#",
    "BB..BB..",
)


def arena(wave: int) -> Level:
    rivals, skill = _WAVES[min(wave, len(_WAVES)) - 1]
    theme = THEMES[(wave - 1) % len(THEMES)]
    return Level(grid=_GRID, rivals=rivals, rival_skill=skill, theme=theme)


def bounty(fallen: int, by: int) -> int:
    """Any bot that falls pays, and it pays double if the flame was the player's."""
    return 0 if fallen == 0 else BOT_POINTS * (2 if by == 0 else 1)


def rival_powers(wave: int) -> Powers:
    """The player keeps power-ups from wave to wave, so later rivals arrive with some too."""
    start = Powers()
    return Powers(
        bombs=min(start.bombs + wave // 4, MOST_BOMBS),
        reach=min(start.reach + wave // 3, MOST_REACH),
        stride=min(start.stride + wave // 5, LONGEST_STRIDE),
    )
