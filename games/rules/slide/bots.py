"""Bots that study a level and now and then slip, and a baseline that only wanders."""

from dataclasses import dataclass
from typing import Final

from games.rules.bots import Intent, Skill
from games.rules.luck import Stream
from games.rules.slide.messages import Action, View
from games.rules.slide.rink import DIRECTIONS, Direction, Rink, Spot
from games.rules.slide.run import Move
from games.rules.slide.solver import Survey, survey
from games.rules.units import SECOND, Millis


@dataclass(frozen=True, slots=True)
class Talent:
    study: Millis
    """Time spent looking at a new level, for each move of its par."""
    pace: Millis
    slip_percent: int


TALENTS: Final[dict[Skill, Talent]] = {
    "easy": Talent(study=1000, pace=700, slip_percent=25),
    "normal": Talent(study=700, pace=450, slip_percent=12),
    "hard": Talent(study=380, pace=280, slip_percent=3),
}
WANDERING_PACE: Final[Millis] = 500
WANDERING_PATIENCE: Final = 12
IDLE: Final[Intent[Action]] = Intent(None, SECOND)


class Planner:
    def __init__(self, talent: Talent, luck: Stream) -> None:
        self._talent, self._luck = talent, luck
        self._studied: tuple[Rink, Survey] | None = None

    def think(self, view: View, now: Millis) -> Intent[Action]:
        rink, at, talent = view.rink, view.at, self._talent
        if rink is None or at is None or rink.par is None:
            return IDLE
        if self._studied is None or self._studied[0] != rink:
            self._studied = rink, survey(rink.stops, rink.start, rink.goal)
            return Intent(None, self._about(talent.study * rink.par))
        if at in rink.traps:
            return Intent(Action("undo" if view.trail else "reset"), self._about(3 * talent.pace))
        if self._luck.chance(talent.slip_percent):
            direction = self._luck.pick(_open_directions(rink, at))
        else:
            direction = self._studied[1].best_direction(at)
        return Intent(Action(direction), self._about(talent.pace))

    def _about(self, time: Millis) -> Millis:
        return time * self._luck.between(70, 130) // 100


class Wanderer:
    """Tries directions that lead somewhere new, and starts again when it has long found none."""

    def __init__(self, luck: Stream) -> None:
        self._luck = luck
        self._rink: Rink | None = None
        self._seen: set[Spot] = set()
        self._fruitless = 0

    def think(self, view: View, now: Millis) -> Intent[Action]:
        if view.rink is None or view.at is None:
            return IDLE
        if view.rink != self._rink:
            self._rink, self._seen = view.rink, set()
        self._seen.add(view.at)
        return Intent(Action(self._choose(view.rink, view.at)), WANDERING_PACE)

    def _choose(self, rink: Rink, at: Spot) -> Move:
        ways = _open_directions(rink, at)
        new = [way for way in ways if rink.stops.toward(way, at) not in self._seen]
        self._fruitless = 0 if new else self._fruitless + 1
        if not ways or self._fruitless > WANDERING_PATIENCE:
            self._fruitless = 0
            return "reset"
        return self._luck.pick(new or ways)


def _open_directions(rink: Rink, at: Spot) -> list[Direction]:
    return [way for way in DIRECTIONS if rink.stops.toward(way, at) != at]
