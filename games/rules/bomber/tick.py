"""One tick of play. Each stage treats all players at once, so that no seat goes first."""

from itertools import count

from games.rules.bomber import inputs, rounds, survival
from games.rules.bomber.bombs import FLAME, FUSE, Bomb, forecast
from games.rules.bomber.brain import decide
from games.rules.bomber.closing import FALLS
from games.rules.bomber.grid import BLOCK, FLOOR, POWER_UPS, WALL, Cell
from games.rules.bomber.kicks import kick_and_roll
from games.rules.bomber.movement import cell_at, walk
from games.rules.bomber.powers import left_by_block
from games.rules.bomber.sight import Sight
from games.rules.bomber.state import NOBODY, Fell, Player, State, Took
from games.rules.bomber.view import view_of


def play_tick(state: State) -> list[Took | Fell]:
    if state.contest != "rounds":
        _let_rivals_think(state)
    state.tick = tick = state.tick + 1
    droppers = [
        index
        for index, player in enumerate(state.players)
        if player.filed and player.filed[0].tick == tick and inputs.take(state, player)
    ]
    _burn_out(state)
    if state.next_round_at == tick:
        rounds.next_round(state)
    if state.next_round_at is not None or tick <= state.starts_at:
        return []

    standing = [player for player in state.players if player.alive]
    dropped = bool(droppers) and _drop_bombs(state, droppers)
    rolled = kick_and_roll(state, standing, [bomb for bomb in state.bombs if bomb.due > tick])
    if _close_walls(state) or dropped or rolled:
        forecast(state.bombs, state.tiles, tick)

    bombs = {bomb.cell for bomb in state.bombs if bomb.due > tick}
    for player in standing:
        if player.heading != "still":
            player.x, player.y = x, y = walk(
                player.x, player.y, player.heading, player.powers.stride, state.tiles, bombs
            )
            player.cell = cell_at(x, y)
    return _settle(state, _flames(state))


def knock_out(state: State, fallen: list[Player]) -> None:
    for player in fallen:
        player.alive = False
    rounds.count_outlasted(state, fallen)
    rounds.judge(state)


def _let_rivals_think(state: State) -> None:
    skill, view = state.level.rival_skill, None
    if skill == "asleep":
        return
    for index in range(state.seats, len(state.players)):
        rival = state.players[index]
        if rival.alive and rival.thinks_at <= state.tick:
            view = view or view_of(state)
            action, wait = decide(Sight(view, index, skill), state.rival_luck)
            inputs.file(rival, action, state.tick)
            rival.thinks_at = state.tick + wait


def _burn_out(state: State) -> None:
    spent = [bomb for bomb in state.bombs if bomb.due + FLAME <= state.tick]
    if not spent:
        return
    state.bombs = [bomb for bomb in state.bombs if bomb.due + FLAME > state.tick]
    blocks = {cell for bomb in spent for cell in bomb.covers if state.tiles[cell] == BLOCK}
    for cell in sorted(blocks):
        state.tiles[cell] = left_by_block(state.level, state.drop_luck)
        if any(bomb.owner == 0 and cell in bomb.covers for bomb in spent):
            _score(state, survival.BLOCK_POINTS)


def _drop_bombs(state: State, droppers: list[int]) -> bool:
    """Two players who drop on one cell on one tick both get their bomb."""
    live = [bomb for bomb in state.bombs if bomb.due >= state.tick]
    before = len(state.bombs)
    for index in droppers:
        player = state.players[index]
        has_spare = sum(bomb.owner == index for bomb in live) < player.powers.bombs
        if player.alive and has_spare and all(bomb.cell != player.cell for bomb in live):
            used = {bomb.slot for bomb in state.bombs}
            slot = next(slot for slot in count() if slot not in used)
            ends = state.tick + FUSE
            state.bombs.append(Bomb(player.cell, index, player.powers.reach, ends, ends, slot=slot))
    return len(state.bombs) > before


def _close_walls(state: State) -> bool:
    cells = FALLS.get(state.tick - state.closes_at, ())
    if cells:
        for cell in cells:
            state.tiles[cell] = WALL
        state.bombs = [b for b in state.bombs if b.due < state.tick or b.cell not in cells]
    return bool(cells)


def _flames(state: State) -> dict[Cell, int]:
    """The cells on fire, each with whose fire it is. New flames burn up power-ups."""
    flames: dict[Cell, int] = {}
    for bomb in state.bombs:
        if bomb.due <= state.tick:
            flames |= dict.fromkeys(bomb.covers, bomb.owner)
        if bomb.due == state.tick:
            for cell in bomb.covers:
                if state.tiles[cell] in POWER_UPS:
                    state.tiles[cell] = FLOOR
    return flames


def _settle(state: State, flames: dict[Cell, int]) -> list[Took | Fell]:
    """What becomes of each player where they now stand. All who reach a power-up get it."""
    took, fell = [], []
    for index, player in enumerate(state.players):
        if player.alive:
            tile = state.tiles[player.cell]
            if tile == WALL or player.cell in flames:
                fell.append(Fell(index, NOBODY if tile == WALL else flames[player.cell]))
            elif tile != FLOOR:
                took.append(Took(index, tile))
    for pickup in took:
        player = state.players[pickup.player]
        player.powers = player.powers.plus(pickup.power_up)
        state.tiles[player.cell] = FLOOR
    for fall in fell:
        if fall.player != 0:
            _score(state, survival.BOT_POINTS * (2 if fall.by == 0 else 1))
    if fell:
        knock_out(state, [state.players[fall.player] for fall in fell])
    return [*took, *fell]


def _score(state: State, points: int) -> None:
    if state.contest == "survival":
        state.points += points
