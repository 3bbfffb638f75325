"""Block Slide, as the rest of the site sees it."""

from typing import Final

from games.rules.blueprint import Report
from games.rules.bots import Bot, Skill
from games.rules.contract import Events, Game, Setup, Timing
from games.rules.luck import Stream
from games.rules.modes import Standing
from games.rules.slide.bots import TALENTS, Planner, Wanderer
from games.rules.slide.editing import BLUEPRINT, report_on
from games.rules.slide.generator import grid_with_par
from games.rules.slide.messages import Action, Moved, View
from games.rules.slide.modes import LEVEL, LEVEL_RACE, RACE, SPRINT
from games.rules.slide.rink import Level
from games.rules.slide.run import Run
from games.rules.units import Millis, Seat

# A sprinter must read each level before playing it, while a stock level can be learned by heart.
FASTEST_SPRINT_MOVE: Final[Millis] = 250
FASTEST_LEARNED_MOVE: Final[Millis] = 40
LEAST_SPRINT_PAR_JUDGED: Final = 60
LEAST_LEVEL_PAR_JUDGED: Final = 16


class Slide(Game[Level, Run, Action, View]):
    id = "slide"
    title = "Block Slide"
    tagline = "Slide over the ice and stop on the gold tile."
    position = 2
    version = 1
    modes = (LEVEL, SPRINT, RACE, LEVEL_RACE)
    main_mode = SPRINT.id
    blueprint = BLUEPRINT

    level_type = Level
    state_type = Run
    action_type = Action
    view_type = View
    event_types = (Moved,)

    def start(self, setup: Setup[Level]) -> Run:
        if setup.level is None:
            return Run.of_sprint(setup.seed)
        return Run.of_level(setup.level.grid, solo=setup.mode.solo)

    def act(self, state: Run, seat: Seat, action: Action, timing: Timing) -> Events:
        state.play(action.move, timing.now)
        return (Moved(action.move),)

    def stop(self, state: Run, now: Millis) -> Events:
        state.over = True
        return ()

    def is_over(self, state: Run) -> bool:
        return state.over

    def view(self, state: Run) -> View:
        sprint = state.sprint
        return View(
            score=state.solved if sprint else state.moves,
            over=state.over,
            rink=state.rink,
            upcoming=sprint.upcoming if sprint else None,
            at=state.at,
            trail=state.trail.copy(),
            moves=state.moves,
            stars=state.stars.copy(),
            skip_from=sprint.skip_from if sprint else None,
        )

    def standing(self, state: Run, seat: Seat) -> Standing:
        if state.sprint:
            return Standing(state.solved, state.sprint.spent_to_solve)
        return Standing(state.moves, state.time_taken, won=state.solved > 0)

    def bot(self, skill: Skill, seat: Seat, luck: Stream) -> Bot[View, Action]:
        return Wanderer(luck) if skill == "baseline" else Planner(TALENTS[skill], luck)

    def check(self, level: Level) -> Report:
        return report_on(level.grid)

    def generate(self, par: int, luck: Stream) -> Level:
        return Level(grid_with_par(par, luck))

    def is_inhuman(self, state: Run, seat: Seat) -> bool:
        par, time = state.par_solved, state.time_taken
        if state.sprint:
            return par >= LEAST_SPRINT_PAR_JUDGED and time < par * FASTEST_SPRINT_MOVE
        return par >= LEAST_LEVEL_PAR_JUDGED and time < par * FASTEST_LEARNED_MOVE


GAME: Final = Slide()
