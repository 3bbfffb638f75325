"""The bots that a solo mode brings. They have no seats, so they think as part of the tick."""

from typing import Final

from games.rules.bomber import inputs
from games.rules.bomber.brain import decide
from games.rules.bomber.sight import Sight
from games.rules.bomber.state import State
from games.rules.bomber.view import view_of

THOUGHTS_A_TICK: Final = 3
"""The budget that keeps a tick short. It is in thoughts, since time would not replay."""


def let_think(state: State) -> None:
    """Whoever has waited longest goes first."""
    skill, players = state.level.rival_skill, state.players
    if skill == "asleep":
        return
    waiting = sorted(
        (rival.thinks_at, index)
        for index, rival in enumerate(players[state.seats :], state.seats)
        if rival.alive and rival.thinks_at <= state.tick
    )
    if waiting:
        view = view_of(state)
        for _, index in waiting[:THOUGHTS_A_TICK]:
            action, wait = decide(Sight(view, index, skill), state.rival_luck)
            inputs.file(players[index], action, state.tick)
            players[index].thinks_at = state.tick + wait
