"""Bots differ in how far they look, how often they settle for less, and how fast they move."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Final

from games.rules.bots import Intent, Skill
from games.rules.luck import Stream
from games.rules.puzzle.board import Place
from games.rules.puzzle.grid import bits_of
from games.rules.puzzle.planner import Planner
from games.rules.puzzle.view import View
from games.rules.units import Millis

BETWEEN_SLICES: Final[Millis] = 20
BASELINE_PAUSE: Final[Millis] = 1500


@dataclass(frozen=True, slots=True)
class Style:
    depth: int
    width: int
    slips: int
    """How often, in percent, it plays any of its `width` best moves in place of the best."""
    pause: tuple[Millis, Millis]


STYLES: Final[dict[Skill, Style]] = {
    "easy": Style(depth=1, width=6, slips=35, pause=(2800, 4400)),
    "normal": Style(depth=1, width=3, slips=10, pause=(1900, 2900)),
    "hard": Style(depth=3, width=6, slips=0, pause=(1000, 1600)),
}


class FirstFitBot:
    """Puts the first piece in the first place where it fits."""

    def think(self, view: View, now: Millis) -> Intent[Place]:
        moves = (
            Place(piece.number, column, row)
            for piece, rows in zip(view.hand, view.fits, strict=True)
            if piece
            for row, columns in enumerate(rows)
            for column in bits_of(columns)
        )
        return Intent(next(moves, None), BASELINE_PAUSE)


class PlanningBot:
    def __init__(self, style: Style, luck: Stream) -> None:
        self._style, self._luck = style, luck
        self._search: Generator[None, None, list[Place]] | None = None

    def think(self, view: View, now: Millis) -> Intent[Place]:
        # Only the bot's own moves change its board, so a search stays true between slices.
        self._search = self._search or Planner(view).search(self._style.depth, self._style.width)
        try:
            next(self._search)
        except StopIteration as finished:
            self._search = None
            return Intent(self._choose(finished.value), self._luck.between(*self._style.pause))
        return Intent(None, BETWEEN_SLICES)

    def _choose(self, moves: list[Place]) -> Place | None:
        if not moves:
            return None
        return self._luck.pick(moves) if self._luck.chance(self._style.slips) else moves[0]
