"""What a player sees of a board."""

from dataclasses import dataclass

from games.rules.merge import pace
from games.rules.merge.level import Goal
from games.rules.merge.meter import FULL, Meter
from games.rules.merge.stack import HEIGHT, copy_of, equal_neighbours
from games.rules.merge.state import Ending, State, Threat


@dataclass(frozen=True, slots=True)
class Target:
    goal: Goal
    amount: int
    reached: int
    moves_left: int | None


@dataclass(slots=True, kw_only=True)
class View:
    columns: list[list[int]]
    """Numbers from the floor up to each column's top block, with 0 for a hole."""
    danger_row: int
    loose: int
    next: int
    merges: list[int]
    """The columns in which the loose block would absorb something."""
    coming: list[int]
    """The row that rises next. It is empty if rows never rise."""
    meter: Meter
    meter_size: int
    move_fill: int
    """What one move adds to the meter."""
    threats: list[Threat]
    streak: int
    """The multiplier that a clear would earn now."""
    target: Target | None
    moves: int
    score: int
    ending: Ending | None
    over: bool


def view_of(state: State) -> View:
    stack, level, loose = state.stack, state.level, state.hand[0]
    moves_left = level.move_limit - state.moves if level.move_limit else None
    return View(
        columns=copy_of(stack),
        danger_row=HEIGHT - 1,
        loose=loose,
        next=state.hand[1],
        merges=[
            x for x, top in enumerate(map(len, stack)) if equal_neighbours(stack, x, top, loose)
        ],
        coming=state.coming[:],
        meter=state.meter,
        meter_size=FULL,
        move_fill=pace.fill_per_move(level, state.risen),
        threats=state.threats[:],
        streak=state.next_streak(),
        target=Target(level.goal, level.target, state.progress(), moves_left)
        if level.target
        else None,
        moves=state.moves,
        score=state.score,
        ending=state.ending,
        over=state.ending is not None,
    )
