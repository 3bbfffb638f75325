"""What a move, the passing of time and a rival's attack each do to a board."""

from dataclasses import dataclass
from typing import Final

from games.rules.contract import Attack, Event, Events, Refused
from games.rules.merge import pace, scoring
from games.rules.merge.events import Absorbed, Cleared, Rose, Settled, Step, Struck, Warned
from games.rules.merge.meter import FULL, Meter
from games.rules.merge.stack import WIDTH, play, raise_row, reaches_danger
from games.rules.merge.state import Ending, State, Threat
from games.rules.units import SECOND, Millis

WARNING: Final = 3 * SECOND


@dataclass(frozen=True, slots=True)
class Move:
    column: int
    source: int | None = None
    """The column whose top block to move, or None for the loose block."""
    number: int | None = None
    """The top block that the player saw there. A chain still on its way may have taken it."""


def make_move(state: State, move: Move, now: Millis) -> Events:
    _check(state, move)
    if state.began is None:
        state.start_clock(now)
    steps = play(state.stack, move.column, move.source, state.hand[0], state.next_streak())
    if move.source is None:
        del state.hand[0]
        state.deal_block()
    state.moves += 1
    state.last_move = now
    events: list[Event] = [*steps]
    strength = _tally(state, steps)
    if strength and state.attacks:
        events.append(Attack(strength))
    level = state.level
    if level.target and state.progress() >= level.target:
        end(state, "won", now)
        return events
    events += _fill_meter(state, pace.fill_per_move(level, state.risen), now)
    if not state.ending and state.moves == level.move_limit:
        end(state, "moves", now)
    return events


def next_due(state: State) -> Millis | None:
    full_at = state.meter.full_at()
    if state.threats and (full_at is None or state.threats[0].at < full_at):
        return state.threats[0].at
    return full_at


def pass_time(state: State, now: Millis) -> Events:
    if state.threats and state.threats[0].at <= now:
        return [Struck(), *_fill_meter(state, state.threats.pop(0).fill, now)]
    return _fill_meter(state, 0, now)


def threaten(state: State, strength: int, now: Millis) -> Events:
    state.threats.append(Threat(strength * FULL // scoring.ATTACK_PER_ROW, now + WARNING))
    return [Warned()]


def end(state: State, ending: Ending, now: Millis) -> None:
    state.ending = ending
    state.meter = Meter(state.meter.plus(0, now).fill, now)
    state.threats.clear()


def _check(state: State, move: Move) -> None:
    if not 0 <= move.column < WIDTH or not 0 <= (move.source or 0) < WIDTH:
        raise Refused("There is no such column.")
    if move.source == move.column:
        raise Refused("That block is already there.")
    if move.source is not None and state.stack[move.source][-1:] != [move.number]:
        raise Refused("That block is no longer there.")


def _tally(state: State, steps: list[Step]) -> int:
    """Count what a move achieved, and return the strength of the attack that it earns."""
    links = rows = 0
    for step in steps:
        if not isinstance(step, Settled):
            state.score += step.points
        if isinstance(step, Absorbed):
            links = step.link
            state.best_made = max(state.best_made, step.number)
        elif isinstance(step, Cleared):
            rows = len(step.rows)
            state.cleared += rows
            state.streak, state.last_clear = step.streak, state.moves
    return scoring.attack_strength(links, rows)


def _fill_meter(state: State, amount: int, now: Millis) -> Events:
    """Raise the rows that are due, and only then look at the danger line."""
    state.meter = state.meter.plus(amount, now)
    events = []
    while state.meter.fill >= FULL and not reaches_danger(state.stack):
        raise_row(state.stack, state.coming)
        events.append(Rose(state.coming))
        state.risen += 1
        state.deal_row()
        rate = pace.fill_per_millisecond(state.level, state.risen)
        state.meter = Meter(state.meter.fill - FULL, now, rate)
    if reaches_danger(state.stack):
        end(state, "danger", now)
    return events
