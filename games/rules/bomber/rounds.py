"""How a match, and each round or wave of it, begins and ends."""

from typing import Final

from games.rules.bomber import survival
from games.rules.bomber.closing import OPEN_PLAY
from games.rules.bomber.grid import FLOOR, SPAWN, Tick
from games.rules.bomber.movement import centre_of
from games.rules.bomber.powers import Powers
from games.rules.bomber.spawns import deal, far_apart, spawns_of
from games.rules.bomber.state import NOBODY, Player, State

WINS_NEEDED: Final = 3
RESULT_SHOWN: Final[Tick] = 40
GET_READY: Final[Tick] = 30
LAST_CALL: Final[Tick] = 70
"""How soon the walls close once every person is out, and is only waiting for bots."""


def next_round(state: State) -> None:
    if state.contest == "survival":
        if state.winner == 0:
            state.round += 1
            state.level = survival.arena(state.round)
    else:
        state.round += 1
    lay_out(state, starts_at=state.tick + GET_READY)


def lay_out(state: State, starts_at: Tick) -> None:
    """Rebuild the arena, and put everyone at a spawn."""
    level = state.level
    state.tiles = list("".join(level.grid).replace(SPAWN, FLOOR))
    state.bombs = []
    state.starts_at, state.closes_at = starts_at, starts_at + OPEN_PLAY
    state.next_round_at, state.winner = None, NOBODY

    for player in state.players:
        if not (state.contest == "survival" and player.alive):
            player.powers = Powers()
        player.alive = False
    if state.contest != "rounds":
        powers = survival.rival_powers(state.round)
        state.players[state.seats :] = [Player(1, powers=powers) for _ in range(level.rivals)]

    present = [player for player in state.players if not player.gone]
    if state.contest == "level":
        # Runs are ranked by time, so they all start alike.
        spawns = far_apart(spawns_of(level), len(present))
    else:
        spawns = deal(level, [player.side for player in present], state.spawn_luck)
    # The editor previews arenas that are still short of spawns.
    for player, spawn in zip(present, spawns, strict=False):
        player.alive, player.cell = True, spawn
        player.x, player.y = centre_of(spawn)


def count_outlasted(state: State, fallen: list[Player]) -> None:
    """Every side with someone still standing has outlasted these rivals."""
    for side in range(len(state.outlasted)):
        if any(player.alive and player.side == side for player in state.players):
            state.outlasted[side] += sum(player.side != side for player in fallen)


def judge(state: State) -> None:
    """End the round if one side at most is standing, and the match if that decides it."""
    standing = {player.side for player in state.players if player.alive}
    if state.next_round_at is None and len(standing) <= 1:
        _award(state, standing.pop() if standing else NOBODY)
    elif _only_bots_stand(state):
        state.closes_at = min(state.closes_at, state.tick + LAST_CALL)
    if len({player.side for player in state.players if not player.gone}) <= 1:
        state.over = True


def _only_bots_stand(state: State) -> bool:
    return all(player.bot for player in state.players if player.alive)


def _award(state: State, winner: int) -> None:
    state.winner, state.next_round_at = winner, state.tick + RESULT_SHOWN
    state.bombs = [bomb for bomb in state.bombs if bomb.due <= state.tick]
    if winner != NOBODY:
        state.wins[winner] += 1
    if state.contest != "survival":
        state.over = max(state.wins) >= WINS_NEEDED or state.round >= state.most_rounds
    elif winner == 0:
        state.points += survival.WAVE_POINTS * state.round
    else:
        state.lives -= 1
        state.over = state.lives == 0
