"""One player's run: a single level, or a sprint through generated ones."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final, Literal, TypeAlias

from games.rules.contract import Refused
from games.rules.slide.generator import sprint_grid
from games.rules.slide.rink import DIRECTIONS, Direction, Rink, Spot
from games.rules.slide.solver import rink_of
from games.rules.units import SECOND, Millis, Seed

Move: TypeAlias = Literal[Direction, "undo", "reset", "skip"]

UNDO_DEPTH: Final = 100
SKIP_AFTER: Final[Millis] = 8 * SECOND
SKIPPED: Final = 0


@dataclass(slots=True)
class Sprint:
    seed: Seed
    upcoming: Rink
    """Dealt one level early, so that the client can show it without asking."""
    skip_from: Millis = SKIP_AFTER
    spent: int = 0
    """Every slide so far. Neither undo nor reset gives one back."""
    spent_to_solve: int = 0
    """`spent` at the last solve, so that trying one more level never loses a tie."""


@dataclass(slots=True)
class Run:
    rink: Rink
    at: Spot
    sprint: Sprint | None = None
    timed_from_first_move: bool = False
    trail: list[Spot] = field(default_factory=list)
    """Where the block stood before each slide that can be undone."""
    moves: int = 0
    stars: list[int] = field(default_factory=list)
    """What each finished level earned."""
    par_solved: int = 0
    began: Millis = 0
    last_solve: Millis = 0
    over: bool = False

    @classmethod
    def of_level(cls, grid: list[str], *, solo: bool) -> "Run":
        rink = rink_of(grid)
        return cls(rink, rink.start, timed_from_first_move=solo)

    @classmethod
    def of_sprint(cls, seed: Seed) -> "Run":
        rink = _sprint_rink(seed, 1)
        return cls(rink, rink.start, Sprint(seed, _sprint_rink(seed, 2)))

    @property
    def solved(self) -> int:
        return len(self.stars) - self.stars.count(SKIPPED)

    @property
    def time_taken(self) -> Millis:
        return max(self.last_solve - self.began, 0)

    def play(self, move: Move, now: Millis) -> None:
        if move == "undo":
            self._undo()
        elif move == "reset":
            self._enter(self.rink)
        elif move == "skip":
            self._skip(now)
        elif move in DIRECTIONS:
            self._slide(move, now)
        else:
            raise Refused("That is not a move.")

    def _slide(self, direction: Direction, now: Millis) -> None:
        stop = self.rink.stops.toward(direction, self.at)
        if stop == self.at:
            raise Refused("A wall is in the way.")
        if self.timed_from_first_move and not self.moves:
            self.began = now
        self.trail.append(self.at)
        del self.trail[:-UNDO_DEPTH]
        self.at = stop
        self.moves += 1
        if self.sprint:
            self.sprint.spent += 1
        if stop == self.rink.goal:
            self._solve(now)

    def _solve(self, now: Millis) -> None:
        par = self.rink.par or self.moves
        self.stars.append(stars_for(self.moves, par))
        self.par_solved += par
        self.last_solve = now
        if self.sprint:
            self.sprint.spent_to_solve = self.sprint.spent
            self._deal(self.sprint, now)
        else:
            self.over = True

    def _undo(self) -> None:
        if not self.trail:
            raise Refused("There is nothing to undo.")
        self.at = self.trail.pop()

    def _skip(self, now: Millis) -> None:
        if not self.sprint:
            raise Refused("Only a sprint's levels can be skipped.")
        if now < self.sprint.skip_from:
            raise Refused("Give this level a few more seconds first.")
        self.stars.append(SKIPPED)
        self._deal(self.sprint, now)

    def _deal(self, sprint: Sprint, now: Millis) -> None:
        self._enter(sprint.upcoming)
        sprint.upcoming = _sprint_rink(sprint.seed, len(self.stars) + 2)
        sprint.skip_from = now + SKIP_AFTER

    def _enter(self, rink: Rink) -> None:
        self.rink, self.at, self.trail, self.moves = rink, rink.start, [], 0


@lru_cache(maxsize=256)
def _sprint_rink(seed: Seed, number: int) -> Rink:
    """Making a level is most of what a sprint costs, and racers all get the same ones."""
    return rink_of(sprint_grid(seed, number))


def stars_for(moves: int, par: int) -> int:
    """Three at par, two for up to half as many moves again, and one for any other win."""
    if moves <= par:
        return 3
    return 2 if moves <= par + (par + 1) // 2 else 1
