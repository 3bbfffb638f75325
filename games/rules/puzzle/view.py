"""What a player sees, with every move worked out so that the client can answer a drop at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from games.rules.puzzle.board import Board, Ending, Piece
from games.rules.puzzle.grid import Anchor, Mask, Rectangle, Regions, Stamp, bits_of, filled_in
from games.rules.puzzle.scoring import Goal, worth
from games.rules.puzzle.shapes import MOST_CELLS

Clear: TypeAlias = tuple[Anchor, Regions, int]
"""A place where a piece would clear something, what it would clear, and the move's worth."""


@dataclass(slots=True)
class View:
    grid: list[str]
    regions: tuple[Rectangle, ...]
    hand: list[Piece | None]
    next_hand: list[Piece]
    fits: list[list[int]]
    """For each piece of the hand, a number for each row, with a bit for each column that fits."""
    clears: list[list[Clear]]
    """For each piece of the hand."""
    score: int
    streak: int
    moves: int
    goal: Goal | None
    ending: Ending | None
    over: bool


def view_of(board: Board) -> View:
    geometry, filled = board.geometry, filled_in(board.grid)
    size = geometry.size
    gaps = [
        (1 << index, gap)
        for index, region in enumerate(geometry.regions)
        if 0 < (gap := region & ~filled).bit_count() <= MOST_CELLS
    ]
    fits: list[list[int]] = [[] for _ in board.hand]
    clears: list[list[Clear]] = [[] for _ in board.hand]
    for slot, piece in enumerate(board.hand):
        if piece:
            stamp = geometry.stamps[piece.shape]
            anchors = stamp.fits(filled)
            fits[slot] = [anchors >> row * size & (1 << size) - 1 for row in range(size)]
            clears[slot] = list(_clears(board, stamp, anchors, gaps))
    return View(
        grid=list(board.grid),
        regions=geometry.rectangles,
        hand=list(board.hand),
        next_hand=list(board.next_hand),
        fits=fits,
        clears=clears,
        score=board.score,
        streak=board.streak,
        moves=board.moves,
        goal=board.goal,
        ending=board.ending,
        over=board.ending is not None,
    )


def _clears(
    board: Board, stamp: Stamp, anchors: Mask, gaps: list[tuple[Regions, Mask]]
) -> Iterator[Clear]:
    """Working back from the few regions that are nearly full is quicker than trying every place."""
    cells = len(stamp.offsets)
    found: dict[Anchor, Regions] = {}
    for region, gap in gaps:
        if gap.bit_count() <= cells and (covering := stamp.covering(gap, anchors)):
            for anchor in bits_of(covering):
                found[anchor] = found.get(anchor, 0) | region
    for anchor, regions in sorted(found.items()):
        yield anchor, regions, worth(board.goal, cells, regions.bit_count(), board.streak + 1)
