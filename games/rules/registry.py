"""Finds the games: each is a folder here whose `game` module has a `GAME`."""

import pkgutil
from functools import cache
from importlib import import_module

import games.rules
from games.rules.contract import AnyGame


@cache
def all_games() -> dict[str, AnyGame]:
    """Every game by its id, in the order in which lists show them."""
    folders = (found.name for found in pkgutil.iter_modules(games.rules.__path__) if found.ispkg)
    found = [import_module(f"games.rules.{folder}.game").GAME for folder in folders]
    return {game.id: game for game in sorted(found, key=lambda game: game.position)}


def games_with_levels() -> dict[str, AnyGame]:
    games = all_games().values()
    return {game.id: game for game in games if any(mode.uses_level for mode in game.modes)}
