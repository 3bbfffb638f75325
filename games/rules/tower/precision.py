"""Tells a script's timing from a person's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from games.rules.units import Millis


@dataclass(frozen=True, slots=True)
class Feat:
    """`hits` drops, out of `among` in a row, that are each `within` so long of the ideal moment."""

    hits: int
    among: int
    within: Millis

    def ends(self, errors: Sequence[Millis]) -> bool:
        return (
            errors[-1] <= self.within
            and sum(error <= self.within for error in errors[-self.among :]) >= self.hits
        )


# Any stretch of a run counts, so a script cannot hide behind a clumsy ending. The second feat
# catches one that scatters its taps, but keeps them inside the narrowest margin.
BEYOND_PEOPLE: Final = (Feat(hits=20, among=24, within=3), Feat(hits=56, among=60, within=10))
DROPS_JUDGED: Final = max(feat.among for feat in BEYOND_PEOPLE)


def ends_beyond_people(errors: Sequence[Millis]) -> bool:
    """Whether the latest drop completes a feat."""
    return any(feat.ends(errors) for feat in BEYOND_PEOPLE)
