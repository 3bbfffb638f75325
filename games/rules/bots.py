"""What a bot is: something that looks at a player's view and answers with a player's action."""

from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeAlias, TypeVar

from games.rules.units import Millis

Skill: TypeAlias = Literal["baseline", "easy", "normal", "hard"]
"""`baseline` plays without thought. It measures whether skill pays, and is never offered a seat."""

View_contra = TypeVar("View_contra", contravariant=True)
Action_co = TypeVar("Action_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Intent(Generic[Action_co]):
    """Wait `after`, then do `action` if there is one, then think again."""

    action: Action_co | None
    after: Millis


class Bot(Protocol[View_contra, Action_co]):
    def think(self, view: View_contra, now: Millis) -> Intent[Action_co]:
        """Decide what to do next, in about a millisecond.

        A longer search goes in slices: remember how far it got, and return no action. A bot's
        memory is not saved, so a new one must be able to take over in mid-game.
        """
