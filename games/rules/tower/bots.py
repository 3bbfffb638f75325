"""Bots aim at the moment when the block is over the tower, and miss it as a hand does."""

from dataclasses import dataclass
from typing import Final

from games.rules.bots import Intent, Skill
from games.rules.luck import Stream
from games.rules.tower.tower import Tap
from games.rules.tower.view import View
from games.rules.units import Millis

ERRORS: Final[dict[Skill, Millis]] = {"baseline": 80, "easy": 65, "normal": 40, "hard": 25}
REACTION: Final[Millis] = 250


@dataclass(slots=True)
class Tapper:
    error: Millis
    """The standard deviation of its taps."""
    luck: Stream

    def think(self, view: View, now: Millis) -> Intent[Tap]:
        if view.appears is None:
            return Intent(Tap(0), REACTION)
        ready = max(now, view.appears) + REACTION
        aim = view.appears + view.swing.next_alignment(ready - view.appears)
        # Three even draws add up to nearly a bell curve, with this deviation.
        slip = sum(self.luck.between(-self.error, self.error) for _ in range(3))
        return Intent(Tap(len(view.blocks)), aim + slip - now)
