"""Tells a script's timing from a person's."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Final

from games.rules.units import Millis


@dataclass(frozen=True, slots=True)
class Feat:
    """`hits` drops, out of `among` in a row, that are each `within` so long of the ideal moment."""

    hits: int
    among: int
    within: Millis

    def is_in(self, errors: Sequence[Millis]) -> bool:
        totals = [0, *accumulate(int(error <= self.within) for error in errors)]
        return any(
            total - totals[max(drops - self.among, 0)] >= self.hits
            for drops, total in enumerate(totals)
        )


# Any stretch of a run counts, so a script cannot hide behind a clumsy ending. The second feat
# catches one that scatters its taps, but keeps them inside the narrowest margin.
BEYOND_PEOPLE: Final = (Feat(hits=20, among=24, within=3), Feat(hits=56, among=60, within=10))


def is_beyond_people(errors: Sequence[Millis]) -> bool:
    return any(feat.is_in(errors) for feat in BEYOND_PEOPLE)
