"""Bots, from one that never looks at a number to one that plans two moves ahead."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Final

from games.rules.bots import Intent, Skill
from games.rules.luck import Stream
from games.rules.merge.planner import Future, futures, present
from games.rules.merge.stack import WIDTH
from games.rules.merge.turn import Move
from games.rules.merge.view import View
from games.rules.units import TICK, Millis


@dataclass(frozen=True, slots=True, kw_only=True)
class Style:
    pace: Millis
    """The average time from having decided to having moved."""
    blind: int = 0
    """The percentage of moves that go into the lowest column unconsidered."""
    shifts: bool = False
    """Whether it thinks of moving a top block."""
    breadth: int = 0
    """How many of its best moves it follows for a second move, one in each slice."""


STYLES: Final[dict[Skill, Style]] = {
    "baseline": Style(pace=1500, blind=100),
    "easy": Style(pace=2400, blind=15),
    "normal": Style(pace=1900, blind=15, shifts=True),
    "hard": Style(pace=1100, shifts=True, breadth=8),
}


class MergeBot:
    def __init__(self, skill: Skill, luck: Stream) -> None:
        self._style, self._luck = STYLES[skill], luck
        self._search: Generator[None, None, Move | None] | None = None
        self._seen: list[list[int]] = []

    def think(self, view: View, now: Millis) -> Intent[Move]:
        if self._search is None or view.columns != self._seen:
            self._search, self._seen = self._choose(view, now), view.columns
        try:
            next(self._search)
        except StopIteration as chosen:
            self._search = None
            pace = self._style.pace
            return Intent(chosen.value, self._luck.between(pace * 3 // 4, pace * 5 // 4))
        return Intent(None, TICK)

    def _choose(self, view: View, now: Millis) -> Generator[None, None, Move | None]:
        """Pauses after each slice of the search."""
        style = self._style
        if self._luck.chance(style.blind):
            return Move(min(range(WIDTH), key=lambda column: len(view.columns[column])))
        options = futures(view, present(view, now + style.pace), shifts=style.shifts)
        ranked = sorted(options, key=Future.worth, reverse=True)
        followed = []
        for option in ranked[: style.breadth]:
            yield
            replies = [option] if option.decided else futures(view, option, shifts=True)
            followed.append(max(replies, key=Future.worth))
        return max(followed or ranked, key=Future.worth).first
