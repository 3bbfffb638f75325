"""Box Tower's side of the contract."""

from typing import Final

from games.rules.blueprint import Report
from games.rules.bots import Skill
from games.rules.contract import Events, Game, Setup, Timing
from games.rules.luck import Stream
from games.rules.modes import SOLO, TIME, TOGETHER, Measure, Mode, Standing
from games.rules.tower.blueprint import BLUEPRINT, flaws_of
from games.rules.tower.bots import ERRORS, Tapper
from games.rules.tower.level import Level, endless
from games.rules.tower.tower import Dropped, Tap, Tower
from games.rules.tower.view import View, score_of, view_of
from games.rules.units import MINUTE, Millis, Seat

POINTS: Final = Measure("Score")
PERFECTS: Final = Measure("Perfect drops")
RACE_LIMIT: Final = 3 * MINUTE


class BoxTower(Game[Level, Tower, Tap, View]):
    """Nothing is ever due: a block's place follows from the time, so its swinging costs nothing."""

    id = "tower"
    title = "Box Tower"
    tagline = "One tap, perfect timing. How high can you stack?"
    position = 1
    version = 1
    main_mode = "endless"
    modes = (
        Mode(
            id="endless",
            name="Endless",
            summary="Stack until you miss. Perfect drops earn a bonus.",
            seats=SOLO,
            limit=30 * MINUTE,
            score=POINTS,
        ),
        Mode(
            id="race",
            name="Race",
            summary="The same blocks for everyone, and the best score wins.",
            seats=TOGETHER,
            limit=RACE_LIMIT,
            score=POINTS,
            in_party=True,
        ),
        Mode(
            id="level",
            name="Levels",
            summary="Reach the target height with as many perfect drops as you can.",
            seats=SOLO,
            limit=30 * MINUTE,
            score=PERFECTS,
            tiebreak=TIME,
            uses_level=True,
            must_win=True,
        ),
        Mode(
            id="level-race",
            name="Level race",
            summary="Climb the same level. The most perfect drops win, then the fastest.",
            seats=TOGETHER,
            limit=RACE_LIMIT,
            score=PERFECTS,
            tiebreak=TIME,
            uses_level=True,
            must_win=True,
        ),
    )
    blueprint = BLUEPRINT
    level_type = Level
    state_type = Tower
    action_type = Tap
    view_type = View
    event_types = (Dropped,)

    def start(self, setup: Setup[Level]) -> Tower:
        level = setup.level or endless(Stream(setup.seed, "level"))
        tower = Tower.found(level, Stream(setup.seed, "haste"))
        if not setup.mode.solo:
            tower.start(0)
        return tower

    def act(self, state: Tower, seat: Seat, action: Tap, timing: Timing) -> Events:
        return state.tap(action, timing.made)

    def stop(self, state: Tower, now: Millis) -> Events:
        state.over = True
        return ()

    def is_over(self, state: Tower) -> bool:
        return state.over

    def view(self, state: Tower) -> View:
        return view_of(state)

    def standing(self, state: Tower, seat: Seat) -> Standing:
        return Standing(score_of(state), state.duration if state.level.target else 0, state.won)

    def bot(self, skill: Skill, seat: Seat, luck: Stream) -> Tapper:
        return Tapper(ERRORS[skill], luck)

    def check(self, level: Level) -> Report:
        return Report(flaws=flaws_of(level, RACE_LIMIT))

    def is_inhuman(self, state: Tower, seat: Seat) -> bool:
        return state.beyond_people


GAME: Final = BoxTower()
