"""Movers: four dots, each steered by one player and all sent on every tick. It has no point but
to be the same small job on every server."""

from dataclasses import dataclass
from typing import Literal

from games.rules.blueprint import Blueprint, Report
from games.rules.bots import Intent
from games.rules.contract import Game
from games.rules.modes import TOGETHER, Measure, Mode, Standing
from games.rules.units import MINUTE, TICK

SIDE, STRIDE = 4096, 3
STEPS = [(x, y) for y in (-STRIDE, STRIDE) for x in (-STRIDE, STRIDE)]


@dataclass(slots=True)
class Field:
    dots: list[tuple[int, int]]
    headings: list[int]
    tick: int = 0
    over: bool = False


@dataclass(slots=True)
class Steer:
    heading: Literal[0, 1, 2, 3]


@dataclass(slots=True)
class View:
    score: int
    over: bool
    tick: int
    dots: list[tuple[int, int]]
    headings: list[int]


class Movers(Game):
    id, title, tagline, position, version, main_mode = "movers", "Movers", "", 99, 1, "roam"
    modes = (
        Mode(id="roam", name="", summary="", seats=TOGETHER, limit=60 * MINUTE, score=Measure("")),
    )
    blueprint = Blueprint()
    shared_board = real_time = True
    level_type = state_type = Field
    action_type, view_type, event_types = Steer, View, ()

    def start(self, setup):
        return Field([(0, 0)] * setup.seats, [0] * setup.seats)

    def act(self, state, seat, action, timing):
        state.headings[seat] = action.heading
        return ()

    def due(self, state):
        return (state.tick + 1) * TICK

    def advance(self, state, now):
        state.tick += 1
        dots = state.dots
        for seat, heading in enumerate(state.headings):
            (x, y), (across, down) = dots[seat], STEPS[heading]
            dots[seat] = (x + across) % SIDE, (y + down) % SIDE
        return ()

    def stop(self, state, now):
        state.over = True
        return ()

    def is_over(self, state):
        return state.over

    def view(self, state):
        return View(0, state.over, state.tick, state.dots.copy(), state.headings.copy())

    def standing(self, state, seat):
        return Standing(0)

    def bot(self, skill, seat, luck):
        return Drifter()

    def check(self, level):
        return Report()


class Drifter:
    def think(self, view, now):
        return Intent(None, MINUTE)


MOVERS = Movers()
