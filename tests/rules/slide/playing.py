"""Ways to set up and play Block Slide, and a plain search that shares no code with its solver."""

import json
from pathlib import Path

import games.rules.slide
from games.rules.autoplay import play_out
from games.rules.contract import Timing
from games.rules.match import Match
from games.rules.slide.game import GAME
from games.rules.slide.messages import Action
from games.rules.slide.rink import Level

STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

PACK_FILES = sorted((Path(games.rules.slide.__file__).parent / "levels").glob("*.json"))
PACKS = {
    file["pack"]["slug"]: {level["slug"]: level["content"]["grid"] for level in file["levels"]}
    for file in (json.loads(path.read_text()) for path in PACK_FILES)
}
STOCK = {slug: grid for pack in PACKS.values() for slug, grid in pack.items()}


def seed(number):
    return f"{number:032x}"


def on_level(grid, mode="level", seats=1):
    return Match.start(GAME, GAME.mode(mode), seats=seats, seed=seed(0), level=Level(grid))


def sprint(number=0, seats=1):
    mode = GAME.mode("sprint" if seats == 1 else "race")
    return Match.start(GAME, mode, seats=seats, seed=seed(number))


def play(match, moves, *, pace=500, seat=0):
    for move in moves:
        now = match.state.now + pace
        match.act(seat, Action(move), Timing(now, now))
    return match.view(seat)


def solve(match, *, pace=500, seat=0):
    return play(match, route(match.view(seat).rink.grid), pace=pace, seat=seat)


def bot_sprint(skill, number):
    return play_out(sprint(number), [skill], seed(number + 1))


def first_bot_wins(skills, number):
    return play_out(sprint(number, seats=2), skills, seed(number + 1)).places() == [1, 2]


def find(grid, symbol):
    return next((row.index(symbol), y) for y, row in enumerate(grid) if symbol in row)


def slide(grid, cell, direction):
    (x, y), (across, along) = cell, STEPS[direction]
    while 0 <= y + along < len(grid) and 0 <= x + across < len(grid[0]):
        if grid[y + along][x + across] == "#":
            break
        x, y = x + across, y + along
    return x, y


def routes_from(grid, cell):
    """A shortest list of directions to every cell where the block can come to rest."""
    goal, routes = find(grid, "G"), {cell: []}
    while True:
        further = {
            slide(grid, origin, direction): [*moves, direction]
            for origin, moves in routes.items()
            for direction in STEPS
            if origin != goal
        }
        if further.keys() <= routes.keys():
            return routes
        routes = further | routes


def route(grid, cell=None):
    """The directions that win soonest, or None."""
    return routes_from(grid, cell or find(grid, "S")).get(find(grid, "G"))
