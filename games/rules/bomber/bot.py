"""A bot in a seat. Like a client, it sends inputs ahead of time and only when they change."""

from games.rules.bomber.brain import decide
from games.rules.bomber.grid import Heading, Tick
from games.rules.bomber.sight import Sight
from games.rules.bomber.state import Action
from games.rules.bomber.view import View
from games.rules.bots import Intent, Skill
from games.rules.luck import Stream
from games.rules.units import TICK, Millis, Seat


class SeatBot:
    def __init__(self, skill: Skill, seat: Seat, luck: Stream) -> None:
        self._skill, self._seat, self._luck = skill, seat, luck
        self._held: Heading | None = None
        self._thinks_at: Tick = 0

    def think(self, view: View, now: Millis) -> Intent[Action]:
        if view.tick >= self._thinks_at:
            sight = Sight(view, self._seat, self._skill, self._held or "still")
            action, wait = decide(sight, self._luck)
            self._thinks_at = view.tick + wait
            if action.bomb or action.heading != self._held:
                self._held = action.heading
                return Intent(action, 1)
        return Intent(None, max(self._thinks_at * TICK - now, 1))
