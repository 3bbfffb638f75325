"""Small arenas to test in, and seeded matches between bots."""

import json
from pathlib import Path

import games.rules.bomber
from games.rules.autoplay import play_out
from games.rules.bomber import rounds, survival
from games.rules.bomber.game import GAME
from games.rules.bomber.grid import HEIGHT, WIDTH
from games.rules.bomber.level import Level
from games.rules.bomber.movement import centre_of
from games.rules.bomber.powers import Powers
from games.rules.bomber.state import Action
from games.rules.contract import Timing
from games.rules.match import Match
from games.rules.units import TICK

PACK = Path(games.rules.bomber.__file__).parent / "levels" / "1-festival.json"
ARENAS = {one["slug"]: Level(**one["content"]) for one in json.loads(PACK.read_text())["levels"]}
NO_POWER_UPS = {"bomb_rate": 0, "range_rate": 0, "speed_rate": 0, "kick_rate": 0}


def seed(number):
    return f"{number:032x}"


def cell(column, row):
    return row * WIDTH + column


def new_match(mode, seats=1, number=0, level=None, bots=()):
    mode = GAME.mode(mode)
    level = (level or Level()) if mode.uses_level else None
    return Match.start(GAME, mode, seats=seats, seed=seed(number), level=level, bots=bots)


def survival_at_wave(wave, number=0):
    match = new_match("survival", number=number)
    state = match.state.boards[0]
    state.round, state.level = wave, survival.arena(wave)
    rounds.lay_out(state, starts_at=0)
    return match


def bot_match(mode, skills, number, level=None):
    return play_out(new_match(mode, len(skills), number, level), skills, seed(number + 10**6))


def duel_winner(skills, number):
    """The skill that wins a whole match, with seats and arenas taking turns. None for a draw."""
    seated = skills if number % 2 else skills[::-1]
    arena = list(ARENAS.values())[number % len(ARENAS)]
    places = bot_match("free-for-all", seated, number, arena).places()
    return seated[places.index(1)] if places.count(1) == 1 else None


def melee(arena, skill, number):
    """Each of eight seats' spawn and place, in one round between equal bots."""
    match = new_match("one-round", 8, number, arena)
    spawns = [player.cell for player in match.state.boards[0].players]
    return spawns, play_out(match, [skill] * 8, seed(number + 10**6)).places()


class Yard:
    """A match played tick by tick."""

    def __init__(self, match):
        self.match, self.state, self.events = match, match.state.boards[0], []
        self.players = self.state.players

    @classmethod
    def drawn(cls, *rows, mode="free-for-all", seats=None, **settings):
        """The rows are the arena's top left. A digit is a seat; other seats wait far away."""
        picture = "".join(row.ljust(WIDTH, ".") for row in rows).ljust(WIDTH * HEIGHT, ".")
        seats = seats or sum(map(str.isdigit, picture)) + 2
        yard = cls(new_match(mode, seats, level=Level(**NO_POWER_UPS | settings)))
        yard.state.tiles = ["." if tile.isdigit() else tile for tile in picture]
        for seat in range(seats):
            found = picture.find(str(seat))
            yard.put(seat, found if found >= 0 else cell(WIDTH - 1 - seat, HEIGHT - 1))
        return yard

    @property
    def view(self):
        return self.match.view(0)

    def put(self, seat, where):
        player = self.players[seat]
        player.cell, (player.x, player.y) = where, centre_of(where)

    def arm(self, seat, **powers):
        self.players[seat].powers = Powers(**powers)

    def send(self, seat, heading="still", bomb=False, tick=None):
        now = self.match.state.now
        tick = self.state.tick + 1 if tick is None else tick
        self.match.act(seat, Action(tick, heading, bomb), Timing(now, now))

    def drop_and_vanish(self, seat, *cells):
        """Leaves a bomb on each cell, a tick apart, and goes back out of harm's way."""
        for where in cells:
            self.put(seat, where)
            self.send(seat, bomb=True)
            self.run(1)
        self.put(seat, cell(seat, HEIGHT - 1))

    def run(self, ticks):
        self.match.advance((self.state.tick + ticks) * TICK)
        self.events += self.match.take_changes().get(0, [])

    def blow_up(self, *seats):
        """These seats sit on a bomb, and then the next round gets going if there is one."""
        for seat in seats:
            self.send(seat, bomb=True)
        self.run(41)
        if self.state.next_round_at:
            self.run(70)
