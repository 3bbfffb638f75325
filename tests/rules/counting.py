"""The smallest game that uses the whole contract, for testing what stands on the contract."""

from dataclasses import dataclass
from typing import Literal

from games.rules.blueprint import Blueprint, Report
from games.rules.bots import Intent
from games.rules.contract import Attack, Game, Refused
from games.rules.modes import SOLO, TOGETHER, Measure, Mode, Standing
from games.rules.units import MINUTE

POINTS = Measure("Score")


def mode(mode_id, seats, **more):
    return Mode(
        id=mode_id, name="", summary="", seats=seats, limit=3 * MINUTE, score=POINTS, **more
    )


@dataclass
class Count:
    score: int = 0
    over: bool = False
    made: int | None = None
    hits: int = 0
    secret: str | None = "next piece"


@dataclass
class Move:
    do: Literal["add", "end", "attack", "crash"]
    amount: int = 1


@dataclass(frozen=True)
class Added:
    kind: Literal["added"] = "added"


class Adder:
    def think(self, view, now):
        return Intent(Move("add" if view.score < 3 else "end"), 500)


class Counting(Game):
    id, title, tagline, position, version, main_mode = "counting", "Counting", "", 99, 1, "solo"
    modes = (
        mode("solo", SOLO),
        mode("sprint", SOLO, against_clock=True, counts_down=True),
        mode("race", TOGETHER, in_party=True),
        mode("blind", TOGETHER, concealed=("secret",)),
        mode("survive", TOGETHER, last_standing=True),
    )
    blueprint = Blueprint()
    level_type = state_type = view_type = Count
    action_type = Move
    event_types = (Added, Attack)

    def start(self, setup):
        return Count()

    def act(self, state, seat, action, timing):
        if action.amount < 1:
            raise Refused("Add at least one.")
        if action.do == "crash":
            raise ZeroDivisionError
        state.made, state.over = timing.made, action.do == "end"
        if action.do == "add":
            state.score += action.amount
            state.secret = f"piece {state.score}"
        return {"add": [Added()], "attack": [Attack(action.amount)], "end": []}[action.do]

    def suffer(self, state, strength, now):
        state.hits += strength
        return ()

    def stop(self, state, now):
        state.over = True
        return ()

    def is_over(self, state):
        return state.over

    def view(self, state):
        return Count(**vars(state))

    def standing(self, state, seat):
        return Standing(state.score)

    def bot(self, skill, seat, luck):
        return Adder()

    def check(self, level):
        return Report()


COUNTING = Counting()
