"""Block Bomber's modes, and its side of the contract."""

from typing import Final

from games.rules.blueprint import Report
from games.rules.bomber import inputs, rounds, survival
from games.rules.bomber.bot import SeatBot
from games.rules.bomber.check import check
from games.rules.bomber.level import BLUEPRINT, Level
from games.rules.bomber.state import NOBODY, Action, Contest, Fell, Player, State, Took
from games.rules.bomber.tick import knock_out, play_tick
from games.rules.bomber.view import View, view_of
from games.rules.bots import Skill
from games.rules.contract import Events, Game, Setup, Timing
from games.rules.luck import Stream
from games.rules.modes import SOLO, TIME, TOGETHER, Measure, Mode, Standing
from games.rules.units import MINUTE, TICK, Millis, Seat

MOST_ROUNDS: Final = 5


def _battle(mode_id: str, name: str, summary: str, *, in_party: bool = False) -> Mode:
    return Mode(
        id=mode_id,
        name=name,
        summary=summary,
        seats=TOGETHER,
        limit=(3 if in_party else 12) * MINUTE,
        score=Measure("Rounds won"),
        tiebreak=Measure("Rivals outlasted"),
        uses_level=True,
        in_party=in_party,
    )


SURVIVAL: Final = Mode(
    id="survival",
    name="Survival",
    summary="Three lives against waves of ever better bots.",
    seats=SOLO,
    limit=30 * MINUTE,
    score=Measure("Points"),
    counts_down=True,
)
LEVEL: Final = Mode(
    id="level",
    name="Arenas",
    summary="Beat an arena's bots as fast as you can.",
    seats=SOLO,
    limit=3 * MINUTE,
    score=TIME,
    uses_level=True,
    must_win=True,
    counts_down=True,
)
FREE_FOR_ALL: Final = _battle(
    "free-for-all", "Free-for-all", "The last one standing takes the round. First to three wins."
)
TEAMS: Final = _battle("teams", "Teams", "Two teams, and flames hurt friends. First to three wins.")
ONE_ROUND: Final = _battle("one-round", "One round", "The last one standing wins.", in_party=True)

_CONTESTS: Final[dict[str, Contest]] = {SURVIVAL.id: "survival", LEVEL.id: "level"}


class Bomber(Game[Level, State, Action, View]):
    id = "bomber"
    title = "Block Bomber"
    tagline = "Light a fuse, duck round a corner, and be the last one standing."
    position = 5
    version = 1
    modes = (SURVIVAL, LEVEL, FREE_FOR_ALL, TEAMS, ONE_ROUND)
    main_mode = SURVIVAL.id
    blueprint = BLUEPRINT
    shared_board = True
    real_time = True

    level_type = Level
    state_type = State
    action_type = Action
    view_type = View
    event_types = (Took, Fell)

    def start(self, setup: Setup[Level]) -> State:
        mode = setup.mode.id
        sides = 2 if setup.mode.solo or mode == TEAMS.id else setup.seats
        state = State(
            contest=_CONTESTS.get(mode, "rounds"),
            level=setup.level or survival.arena(1),
            seats=setup.seats,
            most_rounds=MOST_ROUNDS if mode in (FREE_FOR_ALL.id, TEAMS.id) else 1,
            players=[Player(seat % sides, bot=seat in setup.bots) for seat in range(setup.seats)],
            wins=[0] * sides,
            outlasted=[0] * sides,
            spawn_luck=Stream(setup.seed, "spawns"),
            drop_luck=Stream(setup.seed, "power-ups"),
            rival_luck=Stream(setup.seed, "rivals"),
            lives=survival.LIVES if mode == SURVIVAL.id else 0,
        )
        rounds.lay_out(state, starts_at=0)
        return state

    def act(self, state: State, seat: Seat, action: Action, timing: Timing) -> Events:
        inputs.file(state.players[seat], action, state.tick)
        return ()

    def due(self, state: State) -> Millis | None:
        return None if state.over else (state.tick + 1) * TICK

    def advance(self, state: State, now: Millis) -> Events:
        return play_tick(state)

    def leave(self, state: State, seat: Seat, now: Millis) -> Events:
        """The player vanishes. Their bombs still go off."""
        player = state.players[seat]
        was_standing, player.gone = player.alive, True
        knock_out(state, [player] if was_standing and state.next_round_at is None else [])
        player.alive = False
        return [Fell(seat, NOBODY)] if was_standing else []

    def stop(self, state: State, now: Millis) -> Events:
        state.over = True
        return ()

    def is_over(self, state: State) -> bool:
        return state.over

    def view(self, state: State) -> View:
        return view_of(state)

    def standing(self, state: State, seat: Seat) -> Standing:
        if state.contest == "survival":
            return Standing(state.points)
        if state.contest == "level":
            return Standing(state.tick * TICK, won=state.winner == 0)
        side = state.players[seat].side
        return Standing(state.wins[side], state.outlasted[side])

    def bot(self, skill: Skill, seat: Seat, luck: Stream) -> SeatBot:
        return SeatBot(skill, seat, luck)

    def check(self, level: Level) -> Report:
        return check(level)

    def is_inhuman(self, state: State, seat: Seat) -> bool:
        return inputs.is_inhuman(state.players[seat].habits, state.tick)


GAME: Final = Bomber()
