"""Looks through the ways to play out a hand, for the one that scores and leaves a tidy board."""

from collections.abc import Generator, Iterator
from heapq import nlargest
from operator import attrgetter
from typing import Final, NamedTuple

from games.rules.puzzle.board import Piece, Place
from games.rules.puzzle.grid import Anchor, Mask, bits_of, filled_in, geometry_of
from games.rules.puzzle.scoring import REGION_POINTS, worth
from games.rules.puzzle.view import View

# What each of these costs a board, in points.
BLOCK_COST: Final = 1
EDGE_COST: Final = 3
HOLE_COST: Final = 10
WIN: Final = 100_000


class Line(NamedTuple):
    """Some moves in a row, and where they lead."""

    merit: int
    first: tuple[Piece, Anchor] | None
    filled: Mask
    left: tuple[Piece, ...]
    gain: int
    streak: int


class Planner:
    def __init__(self, view: View) -> None:
        size = len(view.grid)
        self._geometry = geometry = geometry_of(size, len(view.regions) > 2 * size)
        self._all = geometry.area((0, 0, size, size))
        self._with_right = geometry.area((0, 0, size - 1, size))
        self._goal = view.goal
        self._wanted = view.goal.target - view.score if view.goal else None
        self._gain_weight = 6 * REGION_POINTS if view.goal and view.goal.unit == "regions" else 1
        hand = tuple(piece for piece in view.hand if piece)
        self._start = Line(0, None, filled_in(view.grid), hand, 0, view.streak)

    def search(self, depth: int, width: int) -> Generator[None, None, list[Place]]:
        """The first moves of the best `width` lines, best first. It yields after each slice."""
        lines = [self._start]
        for _ in range(depth):
            longer: dict[tuple[Mask, int], Line] = {}
            for line in lines:
                for piece in line.left:
                    for found in self._continuations(line, piece):
                        longer.setdefault((found.filled, found.gain), found)
                    yield
            if not longer:
                break
            lines = nlargest(width, longer.values(), key=attrgetter("merit"))
            if self._wins(lines[0].gain):
                break
        firsts = (line.first for line in lines if line.first)
        return [Place(piece.number, *self._geometry.cell(anchor)) for piece, anchor in firsts]

    def _continuations(self, line: Line, piece: Piece) -> Iterator[Line]:
        stamp = self._geometry.stamps[piece.shape]
        left = tuple(other for other in line.left if other is not piece)
        for anchor in bits_of(stamp.fits(line.filled)):
            filled = line.filled | stamp.cells << anchor
            regions, cleared = self._geometry.full_regions(filled)
            filled ^= cleared
            streak = line.streak + 1 if regions else 0
            gain = line.gain + worth(self._goal, len(piece.cells), regions.bit_count(), streak)
            merit = gain * self._gain_weight + WIN * self._wins(gain) - self._mess(filled)
            yield Line(merit, line.first or (piece, anchor), filled, left, gain, streak)

    def _wins(self, gain: int) -> bool:
        return self._wanted is not None and gain >= self._wanted

    def _mess(self, filled: Mask) -> int:
        """Blocks, ragged edges and walled-in cells all leave less room for large pieces."""
        size, free = self._geometry.size, self._all ^ filled
        across = free & free >> 1 & self._with_right
        down = free & free >> size
        edges = 4 * free.bit_count() - 2 * (across.bit_count() + down.bit_count())
        holes = free & ~(across | across << 1 | down | down << size)
        return BLOCK_COST * filled.bit_count() + EDGE_COST * edges + HOLE_COST * holes.bit_count()
