"""What everyone sees. Times are the ticks at which things happen, so few fields change at once."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from games.rules.bomber.bombs import Arms
from games.rules.bomber.closing import doomed
from games.rules.bomber.grid import WALL, Cell, Tick
from games.rules.bomber.level import RivalSkill, Theme
from games.rules.bomber.state import Contest, State

SeenBomb: TypeAlias = tuple[Cell, int, int, Tick, Arms]
"""Its cell, owner and reach, when it goes off, and the flames that it will have or has."""

SeenPowers: TypeAlias = tuple[int, int, int, bool]
"""Bombs, reach, stride and kick."""

SLOTS_AT_A_TIME: Final = 16
"""The list of bombs grows in steps, since a list that changes length is sent whole."""


@dataclass(slots=True, kw_only=True)
class View:
    score: int
    over: bool
    tick: Tick
    contest: Contest
    theme: Theme
    tiles: list[str]
    doomed: list[Cell]
    """Where walls are about to fall."""
    bombs: list[SeenBomb | None]
    xs: list[int]
    ys: list[int]
    alive: list[bool]
    sides: list[int]
    powers: list[SeenPowers]
    """These five are by player: the seats, and then a solo mode's rivals."""
    rival_skill: RivalSkill | None
    wins: list[int]
    """By side."""
    round: int
    most_rounds: int
    starts_at: Tick
    closes_at: Tick
    decided: bool
    winner: int
    """The side that took the round, once it is decided."""
    lives: int


def view_of(state: State) -> View:
    players, tiles = state.players, state.tiles
    bombs: list[SeenBomb | None] = [None] * SLOTS_AT_A_TIME
    for bomb in state.bombs:
        while bomb.slot >= len(bombs):
            bombs += [None] * SLOTS_AT_A_TIME
        bombs[bomb.slot] = (bomb.cell, bomb.owner, bomb.reach, bomb.due, bomb.arms)
    decided = state.next_round_at is not None
    falling = () if decided else doomed(state.tick - state.closes_at)
    xs, ys, alive, sides = [], [], [], []
    powers: list[SeenPowers] = []
    for player in players:
        xs.append(player.x)
        ys.append(player.y)
        alive.append(player.alive)
        sides.append(player.side)
        powers.append(player.powers)
    return View(
        score=state.points if state.contest == "survival" else max(state.wins),
        over=state.over,
        tick=state.tick,
        contest=state.contest,
        theme=state.level.theme,
        tiles=tiles.copy(),
        doomed=[cell for cell in falling if tiles[cell] != WALL] if falling else [],
        bombs=bombs,
        xs=xs,
        ys=ys,
        alive=alive,
        sides=sides,
        powers=powers,
        rival_skill=None if state.contest == "rounds" else state.level.rival_skill,
        wins=state.wins.copy(),
        round=state.round,
        most_rounds=state.most_rounds,
        starts_at=state.starts_at,
        closes_at=state.closes_at,
        decided=decided,
        winner=state.winner,
        lives=state.lives,
    )
