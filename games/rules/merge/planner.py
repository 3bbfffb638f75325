"""Looks ahead from a view by playing moves on copies of the stack."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from games.rules.merge.events import Absorbed, Cleared, Settled
from games.rules.merge.stack import (
    HOLE,
    WIDTH,
    Stack,
    copy_of,
    play,
    raise_row,
    reaches_danger,
)
from games.rules.merge.turn import Move
from games.rules.merge.view import Target, View

DECISIVE: Final = 1_000_000
HEIGHT_COSTS: Final = (0, 20, 80, 200, 400, 750, 1400, 3000, DECISIVE, DECISIVE)
HOLE_COST: Final = 25
DROP_CREDIT: Final = 200
"""A drop adds height and a shift adds none, so without this a planner would only ever stall."""
DROPS: Final = tuple(Move(column) for column in range(WIDTH))


@dataclass(frozen=True, slots=True)
class Future:
    """The board after some moves, of which `first` is the one to make now."""

    first: Move | None
    stack: Stack
    hand: tuple[int, ...]
    fill: int
    reached: int
    gain: int = 0
    decided: bool = False

    def worth(self) -> int:
        costs = (
            HEIGHT_COSTS[len(column)] + HOLE_COST * column.count(HOLE) for column in self.stack
        )
        return self.gain - sum(costs)


def present(view: View, now: int) -> Future:
    fill = view.meter.plus(sum(threat.fill for threat in view.threats), now).fill
    reached = view.target.reached if view.target else 0
    return Future(None, view.columns, (view.loose, view.next), fill, reached)


def futures(view: View, start: Future, *, shifts: bool) -> Iterator[Future]:
    """Where each drop leads, and each move of a top block too if `shifts`."""
    for move in DROPS:
        yield _after(view, start, move)
    for source, numbers in enumerate(start.stack if shifts else ()):
        for column in range(WIDTH if numbers else 0):
            if column != source:
                yield _after(view, start, Move(column, source, numbers[-1]))


def _after(view: View, start: Future, move: Move) -> Future:
    stack = copy_of(start.stack)
    points = rows = made = 0
    for step in play(stack, move.column, move.source, start.hand[0], view.streak):
        points += 0 if isinstance(step, Settled) else step.points
        if isinstance(step, Absorbed):
            made = step.number
        elif isinstance(step, Cleared):
            rows = len(step.rows)
    gain, reached, won = points, start.reached, False
    if view.target:
        reached, gain = _towards(view.target, reached, points, rows, made)
        won = reached >= view.target.amount
    fill = start.fill + view.move_fill
    if fill >= view.meter_size and not reaches_danger(stack):
        raise_row(stack, view.coming)
        fill -= view.meter_size
    if won:
        # A win now is worth more than the same win a move later.
        gain += 20 * DECISIVE if start.first is None else 10 * DECISIVE
    hand = start.hand
    if move.source is None:
        hand, gain = hand[1:], gain + DROP_CREDIT
    decided = won or reaches_danger(stack)
    return Future(start.first or move, stack, hand, fill, reached, start.gain + gain, decided)


def _towards(target: Target, before: int, points: int, rows: int, made: int) -> tuple[int, int]:
    """The progress after a move, and how much the move is worth for it."""
    if target.goal == "points":
        return before + points, points
    if target.goal == "rows":
        # Rows are made of blocks, and a merge uses some up.
        return before + rows, 1000 * rows - (150 if made else 0)
    return max(before, made), 10 * made * made
