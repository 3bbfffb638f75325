"""A level on its game's board: the modes that play it, its checks and how it looks."""

from typing import Any, Final

import msgspec

from games.levels.content import Content, as_level
from games.rules.blueprint import Report
from games.rules.contract import AnyGame
from games.rules.match import Match
from games.rules.modes import Mode
from games.rules.units import Seed

PICTURE_SEED: Final[Seed] = "00" * 16


def level_mode(game: AnyGame, *, solo: bool = True) -> Mode:
    modes = [mode for mode in game.modes if mode.uses_level and mode.solo == solo]
    return max(modes, key=lambda mode: mode.must_win)


def report_on(game: AnyGame, content: Content) -> Report:
    return game.check(as_level(game, content))


def start_alone(game: AnyGame, content: Content, seed: Seed) -> Match:
    return Match.start(game, level_mode(game), seats=1, seed=seed, level=as_level(game, content))


def opening_view(game: AnyGame, content: Content) -> Any:
    """The board as a run begins, or None for a draft too flawed to lay out."""
    try:
        return msgspec.to_builtins(start_alone(game, content, PICTURE_SEED).view(0))
    except Exception:
        # Rules promise nothing about a level that fails its checks, though most can show one.
        if report_on(game, content).flaws:
            return None
        raise
