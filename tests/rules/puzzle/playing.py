"""Boards written out in full, and seeded games by bots."""

import json
from pathlib import Path

import games.rules.puzzle
from games.rules.autoplay import play_out
from games.rules.contract import Timing
from games.rules.match import Match
from games.rules.puzzle.board import Place
from games.rules.puzzle.game import GAME
from games.rules.puzzle.level import Level

STOCK = {
    level["slug"]: Level(**level["content"])
    for pack in sorted(Path(games.rules.puzzle.__file__).with_name("levels").glob("*.json"))
    for level in json.loads(pack.read_text())["levels"]
}


def seed(number):
    return f"{number:032x}"


def start(mode="endless", number=1, seats=1, level=None):
    return Match.start(GAME, GAME.mode(mode), seats=seats, seed=seed(number), level=level)


def grid(picture, size=9):
    """Rows from the top, apart by spaces. Whatever is left out is empty."""
    rows = picture.split()
    return [row.ljust(size, ".") for row in rows + [""] * (size - len(rows))]


def board(picture, pieces, size=9, **settings):
    settings = {"target": 20_000, **settings}
    return start(
        "level", level=Level(grid=grid(picture, size), sequence=pieces.split(), **settings)
    )


def put(match, piece, column, row, at=0, seat=0):
    """Makes a move, and returns its events."""
    match.act(seat, Place(piece, column, row), Timing(at, at))
    return match.take_changes()[seat]


def bot_game(skills, number, mode="endless", level=None):
    return play_out(start(mode, number, len(skills), level), skills, seed(number + 10**6))


def races_won(skills, count):
    return sum(bot_game(skills, number, "race").places() == [1, 2] for number in range(count))
