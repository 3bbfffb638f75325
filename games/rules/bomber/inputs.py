"""Inputs name their tick, and wait for it. That is what lets a client predict its own movement."""

from typing import Final

from games.rules.bomber.grid import NEIGHBOURS, SOLID, Tick
from games.rules.bomber.movement import off_centre
from games.rules.bomber.state import Action, Habits, Player, State
from games.rules.contract import Refused
from games.rules.units import SECOND, TICK

MOST_AHEAD: Final[Tick] = 30
"""With one input at most for each tick, this also bounds a player's queue."""

INHUMAN_INPUTS_A_SECOND: Final = 18
INPUTS_TO_JUDGE: Final = 1000
INHUMAN_EXACT_PERCENT: Final = 90
STOPS_TO_JUDGE: Final = 60


def file(player: Player, action: Action, tick: Tick) -> None:
    """A late input takes the next tick, and no input overtakes one that was sent before it."""
    if not 0 <= action.tick <= tick + MOST_AHEAD:
        raise Refused("That move is too far from the match's clock.")
    player.habits.inputs += 1
    filed, at, bomb = player.filed, max(action.tick, tick + 1), action.bomb
    if filed and filed[-1].tick >= at:
        last = filed.pop()
        at, bomb = last.tick, bomb or last.bomb
    unchanged = at == action.tick and bomb == action.bomb
    filed.append(action if unchanged else Action(at, action.heading, bomb))


def take_due(state: State) -> list[int]:
    """Apply the inputs that name this tick, and return who drops a bomb."""
    droppers = []
    for index, player in enumerate(state.players):
        if player.filed and player.filed[0].tick == state.tick:
            action = player.filed.pop(0)
            if action.heading == "still":
                _note_stop(state, player)
            player.heading = action.heading
            if action.bomb:
                droppers.append(index)
    return droppers


def _note_stop(state: State, player: Player) -> None:
    ahead = NEIGHBOURS[player.cell].get(player.heading)
    # Anyone can stop in the middle of a cell by walking into a wall.
    if ahead is not None and state.tiles[ahead] not in SOLID:
        miss = abs(sum(off_centre(player.x, player.y)))
        player.habits.stops += 1
        player.habits.exact_stops += 2 * miss <= player.powers.stride


def is_inhuman(habits: Habits, ticks: Tick) -> bool:
    """Steering faster than fingers can for a whole run, or always letting go on the very tick."""
    too_fast = habits.inputs * SECOND > INHUMAN_INPUTS_A_SECOND * ticks * TICK
    too_exact = habits.exact_stops * 100 >= INHUMAN_EXACT_PERCENT * habits.stops
    return (too_fast and habits.inputs >= INPUTS_TO_JUDGE) or (
        too_exact and habits.stops >= STOPS_TO_JUDGE
    )
