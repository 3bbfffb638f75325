"""How long a run has taken, and whether a person could have moved that fast."""

from dataclasses import dataclass
from typing import Final

from games.rules.units import SECOND, Millis

# A lap is long enough that moves which a poor connection delivers together cannot fill one.
LAP_MOVES: Final = 40
QUICKEST_HUMAN_LAP: Final[Millis] = 12 * SECOND


@dataclass(slots=True)
class Pace:
    began: Millis | None = None
    """Zero in a race. Alone, the time starts with the first move."""
    taken: Millis = 0
    lap_began: Millis = 0
    inhuman: bool = False

    def note_move(self, number: int, now: Millis) -> None:
        """`number` counts from 1."""
        if self.began is None:
            self.began = now
        self.taken = now - self.began
        if number % LAP_MOVES == 1:
            self.lap_began = now
        elif number % LAP_MOVES == 0 and now - self.lap_began < QUICKEST_HUMAN_LAP:
            self.inhuman = True
