"""What makes one bot better than another."""

from dataclasses import dataclass
from typing import Final

from games.rules.bomber.grid import Tick
from games.rules.bots import Skill


@dataclass(frozen=True, slots=True, kw_only=True)
class Temper:
    reaction: Tick
    """How long another player's bomb lies unnoticed."""
    lapses: int
    """The percentage of its thoughts that are lost to a daydream, in danger or not."""
    daydream: Tick
    boldness: int
    """The percentage of chances to bomb that it takes."""
    greed: int
    """How many steps it will go out of its way for a power-up."""
    hunts_within: int
    """How many steps away a rival draws it from digging."""
    slack: Tick = 0
    """How much time to spare it wants in a way out."""
    wanders: bool = False
    cunning: bool = False
    """It sees when a bomb would trap a rival, and keeps out of dead ends while one is near."""


TEMPERS: Final[dict[Skill, Temper]] = {
    "baseline": Temper(
        reaction=18, lapses=16, daydream=7, boldness=15, greed=0, hunts_within=0, wanders=True
    ),
    "easy": Temper(reaction=18, lapses=20, daydream=7, boldness=40, greed=3, hunts_within=3),
    "normal": Temper(reaction=10, lapses=10, daydream=5, boldness=70, greed=6, hunts_within=5),
    "hard": Temper(
        reaction=4,
        lapses=0,
        daydream=0,
        boldness=100,
        greed=10,
        hunts_within=5,
        slack=3,
        cunning=True,
    ),
}
