"""One tick of play. Each stage treats all players at once, so that no seat goes first."""

from itertools import count

from games.rules.bomber import inputs, rivals, rounds, survival
from games.rules.bomber.bombs import FLAME, FUSE, Bomb, forecast
from games.rules.bomber.closing import FALLS
from games.rules.bomber.grid import BLOCK, FLOOR, POWER_UPS, WALL, Cell
from games.rules.bomber.kicks import kick_and_roll
from games.rules.bomber.movement import cell_at, walk
from games.rules.bomber.powers import left_by_block
from games.rules.bomber.state import NOBODY, Fell, Player, State, Took


def play_tick(state: State) -> list[Took | Fell]:
    """Most ticks only move players, so the other stages run only when they have work to do."""
    if state.contest != "rounds":
        rivals.let_think(state)
    state.tick = tick = state.tick + 1
    droppers = inputs.take_due(state)
    for bomb in state.bombs:
        if bomb.due + FLAME <= tick:
            _burn_out(state)
            break
    if state.next_round_at == tick:
        rounds.next_round(state)
    if state.next_round_at is not None or tick <= state.starts_at:
        return []

    dropped = bool(droppers) and _drop_bombs(state, droppers)
    rolled = kick_and_roll(state)
    walled = tick >= state.closes_at and _close_walls(state)
    if dropped or rolled or walled:
        forecast(state.bombs, state.tiles, tick)

    obstacles: list[Cell] = []
    flames: dict[Cell, int] = {}
    for bomb in state.bombs:
        if bomb.due > tick:
            obstacles.append(bomb.cell)
        else:
            flames |= dict.fromkeys(bomb.covers, bomb.owner)
            if bomb.due == tick:
                _burn_power_ups(state, bomb)

    tiles, touched = state.tiles, []
    for index, player in enumerate(state.players):
        if player.alive:
            if player.heading != "still":
                player.x, player.y = x, y = walk(
                    player.x, player.y, player.heading, player.powers.stride, tiles, obstacles
                )
                player.cell = cell_at(x, y)
            if tiles[player.cell] != FLOOR or player.cell in flames:
                touched.append(index)
    return _settle(state, touched, flames) if touched else []


def knock_out(state: State, fallen: list[Player]) -> None:
    for player in fallen:
        player.alive = False
    rounds.count_outlasted(state, fallen)
    rounds.judge(state)


def _burn_out(state: State) -> None:
    spent = [bomb for bomb in state.bombs if bomb.due + FLAME <= state.tick]
    state.bombs = [bomb for bomb in state.bombs if bomb.due + FLAME > state.tick]
    blocks = {cell for bomb in spent for cell in bomb.covers if state.tiles[cell] == BLOCK}
    for cell in sorted(blocks):
        state.tiles[cell] = left_by_block(state.level, state.drop_luck)
        if state.contest == "survival" and any(b.owner == 0 and cell in b.covers for b in spent):
            state.points += survival.BLOCK_POINTS


def _drop_bombs(state: State, droppers: list[int]) -> bool:
    """Two players who drop on one cell on one tick both get their bomb."""
    live = [bomb for bomb in state.bombs if bomb.due >= state.tick]
    owners, cells = [bomb.owner for bomb in live], [bomb.cell for bomb in live]
    before = len(state.bombs)
    for index in droppers:
        player = state.players[index]
        if player.alive and owners.count(index) < player.powers.bombs and player.cell not in cells:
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


def _burn_power_ups(state: State, blast: Bomb) -> None:
    for cell in blast.covers:
        if state.tiles[cell] in POWER_UPS:
            state.tiles[cell] = FLOOR


def _settle(state: State, touched: list[int], flames: dict[Cell, int]) -> list[Took | Fell]:
    """What becomes of those on a wall, a flame or a power-up. All who reach a power-up get it."""
    took, fell = [], []
    for index in touched:
        cell = state.players[index].cell
        if state.tiles[cell] == WALL or cell in flames:
            by = NOBODY if state.tiles[cell] == WALL else flames[cell]
            points = survival.bounty(index, by) if state.contest == "survival" else 0
            state.points += points
            fell.append(Fell(index, by, points))
        else:
            took.append(Took(index, state.tiles[cell]))
    for pickup in took:
        player = state.players[pickup.player]
        player.powers = player.powers.plus(pickup.power_up)
        state.tiles[player.cell] = FLOOR
    if fell:
        knock_out(state, [state.players[fall.player] for fall in fell])
    return [*took, *fell]
