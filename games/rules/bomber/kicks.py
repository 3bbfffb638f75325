"""A player with the kick power-up sends a bomb rolling by walking into it."""

from typing import Final

from games.rules.bomber.bombs import Bomb
from games.rules.bomber.grid import NEIGHBOURS, SOLID, STEPS, Cell, Heading, Tick
from games.rules.bomber.movement import off_centre
from games.rules.bomber.state import Player, State

TICKS_PER_CELL: Final[Tick] = 2


def kick_and_roll(state: State) -> bool:
    """Returns whether a bomb moved. Whatever two do at once, neither has the right of way."""
    kicks = []
    for player in state.players:
        if player.powers.kicks and player.alive and (kick := _kick_by(player)):
            kicks.append(kick)
    rolling = []
    for bomb in state.bombs:
        if kicks and len(headings := {way for cell, way in kicks if cell == bomb.cell}) == 1:
            bomb.rolling, bomb.rolls_at = headings.pop(), state.tick
        if bomb.rolling != "still" and bomb.rolls_at <= state.tick < bomb.due:
            rolling.append(bomb)
    return bool(rolling) and _roll(state, rolling)


def _roll(state: State, rolling: list[Bomb]) -> bool:
    taken = {bomb.cell for bomb in state.bombs if bomb.due > state.tick}
    taken |= {player.cell for player in state.players if player.alive}
    targets = [NEIGHBOURS[bomb.cell].get(bomb.rolling) for bomb in rolling]
    for bomb, cell in zip(rolling, targets, strict=True):
        if cell is None or cell in taken or state.tiles[cell] in SOLID or targets.count(cell) > 1:
            bomb.rolling = "still"
        else:
            bomb.cell, bomb.rolls_at = cell, state.tick + TICKS_PER_CELL
    return any(bomb.rolling != "still" for bomb in rolling)


def _kick_by(player: Player) -> tuple[Cell, Heading] | None:
    """The cell that this tick's step would push into, if any."""
    ahead = NEIGHBOURS[player.cell].get(player.heading)
    if ahead is None:
        return None
    dx, dy = STEPS[player.heading]
    off_x, off_y = off_centre(player.x, player.y)
    aside, along = (off_y, off_x * dx) if dx else (off_x, off_y * dy)
    return (ahead, player.heading) if aside == 0 and along + player.powers.stride > 0 else None
