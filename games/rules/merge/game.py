"""Blocky Merge, as the rest of the arcade sees it."""

from typing import Final

from games.rules.blueprint import Report
from games.rules.bots import Skill
from games.rules.contract import Attack, Events, Game, Setup, Timing
from games.rules.luck import Stream
from games.rules.merge import turn
from games.rules.merge.bots import MergeBot
from games.rules.merge.events import Absorbed, Cleared, Landed, Rose, Settled, Struck, Warned
from games.rules.merge.level import BLUEPRINT, Level, check
from games.rules.merge.state import State, begin
from games.rules.merge.turn import Move
from games.rules.merge.view import View, view_of
from games.rules.modes import MOVES, SOLO, TIME, TOGETHER, Measure, Mode, Standing
from games.rules.units import MINUTE, Millis, Seat

POINTS: Final = Measure("Score")

# Hammering the keys is as quick as this, but reaches the danger line long before so many moves.
INHUMAN_MOVES: Final = 130
INHUMAN_PACE: Final[Millis] = 350


class Merge(Game[Level, State, Move, View]):
    id = "merge"
    title = "Blocky Merge"
    tagline = "Chain equal numbers and clear rows before the stack reaches the top."
    position = 4
    version = 1
    main_mode = "endless"
    modes = (
        Mode(
            id="endless",
            name="Endless",
            summary="Score all you can while the rows rise faster and faster.",
            seats=SOLO,
            limit=60 * MINUTE,
            score=POINTS,
        ),
        Mode(
            id="race",
            name="Race",
            summary="Long chains and double clears raise your rivals' rows. Outlast them all.",
            seats=TOGETHER,
            limit=3 * MINUTE,
            score=POINTS,
            last_standing=True,
            in_party=True,
        ),
        Mode(
            id="level",
            name="Levels",
            summary="Reach the level's target in as few moves as you can.",
            seats=SOLO,
            limit=60 * MINUTE,
            score=MOVES,
            tiebreak=TIME,
            uses_level=True,
            must_win=True,
        ),
        Mode(
            id="level-race",
            name="Level race",
            summary="Everyone plays the same level, and the fewest moves win.",
            seats=TOGETHER,
            limit=3 * MINUTE,
            score=MOVES,
            tiebreak=TIME,
            uses_level=True,
            must_win=True,
        ),
    )
    blueprint = BLUEPRINT

    level_type = Level
    state_type = State
    action_type = Move
    view_type = View
    event_types = (Landed, Absorbed, Settled, Cleared, Rose, Warned, Struck, Attack)

    def start(self, setup: Setup[Level]) -> State:
        return begin(setup)

    def act(self, state: State, seat: Seat, action: Move, timing: Timing) -> Events:
        return turn.make_move(state, action, timing.now)

    def due(self, state: State) -> Millis | None:
        return turn.next_due(state)

    def advance(self, state: State, now: Millis) -> Events:
        return turn.pass_time(state, now)

    def suffer(self, state: State, strength: int, now: Millis) -> Events:
        return turn.threaten(state, strength, now)

    def stop(self, state: State, now: Millis) -> Events:
        turn.end(state, "stopped", now)
        return ()

    def is_over(self, state: State) -> bool:
        return state.ending is not None

    def view(self, state: State) -> View:
        return view_of(state)

    def standing(self, state: State, seat: Seat) -> Standing:
        if not state.level.target:
            return Standing(state.score)
        return Standing(state.moves, _time_played(state), won=state.ending == "won")

    def bot(self, skill: Skill, seat: Seat, luck: Stream) -> MergeBot:
        return MergeBot(skill, luck)

    def check(self, level: Level) -> Report:
        return check(level)

    def is_inhuman(self, state: State, seat: Seat) -> bool:
        return state.moves >= INHUMAN_MOVES and _time_played(state) < state.moves * INHUMAN_PACE


def _time_played(state: State) -> Millis:
    return state.last_move - (state.began or 0)


GAME: Final = Merge()
