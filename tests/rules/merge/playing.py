"""Boards drawn as text, and seeded games between bots."""

import json
from importlib.resources import files

from games.rules.autoplay import play_out
from games.rules.contract import Timing
from games.rules.match import Match
from games.rules.merge.game import GAME
from games.rules.merge.level import Level
from games.rules.merge.stack import from_picture
from games.rules.merge.turn import Move

PACK = json.loads((files("games.rules.merge") / "levels/1-workshop.json").read_text())
STOCK = {level["slug"]: Level(**level["content"]) for level in PACK["levels"]}


def seed(number):
    return f"{number:032x}"


def start(mode, seats=1, number=0, level=None):
    return Match.start(GAME, GAME.mode(mode), seats=seats, seed=seed(number), level=level)


def grid(picture):
    lines = picture.split()
    return ["......"] * (8 - len(lines)) + lines


def board(picture, blocks="1", **settings):
    """A level that deals `blocks`. Unless told otherwise, no row rises and nothing wins it."""
    settings = {"moves_per_row": 0, "goal": "points", "target": 100_000} | settings
    return start("level", level=Level(grid=grid(picture), sequence=list(blocks), **settings))


def arrange(match, picture, loose, seat=0):
    state = match.state.boards[seat]
    state.stack, state.hand[0] = from_picture(grid(picture)), loose


def move(match, column, source=None, *, at=None, seat=0):
    """Make a move, and return its events."""
    now = match.state.now if at is None else at
    match.advance(now)
    match.take_changes()
    number = None if source is None else match.view(seat).columns[source][-1]
    match.act(seat, Move(column, source, number), Timing(now, now))
    return match.take_changes()[seat]


def picture(match, seat=0):
    columns = match.view(seat).columns
    return " ".join(
        "".join(str(column[row] or ".") if row < len(column) else "." for column in columns)
        for row in reversed(range(max(map(len, columns))))
    )


def kinds(events):
    return [event.kind for event in events]


def bot_game(mode, skills, number, level=None):
    return play_out(start(mode, len(skills), number, level), skills, seed(number + 10_000))


def race_wins(skills, games):
    """How many of the races the first bot won."""
    return sum(bot_game("race", skills, number).places() == [1, 2] for number in range(games))
