"""One match of any game: its boards, its clock and how it ends."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Generic

from games.rules import race
from games.rules.contract import AnyGame, Attack, Event, Events, Refused, Setup, State, Timing
from games.rules.modes import Mode, Standing
from games.rules.units import Millis, Seat, Seed


@dataclass(slots=True)
class MatchState(Generic[State]):
    """All that a match needs to go on after being saved."""

    boards: list[State]
    seats: int
    limit: Millis
    ends: list[Millis | None]
    attacks_made: list[int]
    left: list[Seat] = field(default_factory=list)
    now: Millis = 0
    over: bool = False


class Match:
    """The same seed and inputs give the same match, however often `advance` is called."""

    def __init__(self, game: AnyGame, mode: Mode, state: MatchState[Any]) -> None:
        self.game, self.mode, self.state = game, mode, state
        self._changes: dict[int, list[Event]] = {}
        self._dues = [self._due_of(board) for board in range(len(state.boards))]
        self._soonest = min(self._dues)

    @classmethod
    def start(
        cls,
        game: AnyGame,
        mode: Mode,
        *,
        seats: int,
        seed: Seed,
        level: object = None,
        limit: Millis | None = None,
        bots: Collection[Seat] = (),
    ) -> "Match":
        count = 1 if game.shared_board else seats
        setup = Setup(mode, level, seats // count, seed, bots if game.shared_board else ())
        boards = [game.start(setup) for _ in range(count)]
        state = MatchState(boards, seats, limit or mode.limit, [None] * count, [0] * count)
        return cls(game, mode, state)

    def board_of(self, seat: Seat) -> int:
        return 0 if self.game.shared_board else seat

    def seat_at_board(self, seat: Seat) -> Seat:
        return seat if self.game.shared_board else 0

    def view(self, board: int) -> Any:
        return self.game.view(self.state.boards[board])

    def is_playing(self, seat: Seat) -> bool:
        state = self.state
        return not state.over and state.ends[self.board_of(seat)] is None and seat not in state.left

    def due(self) -> Millis | None:
        """When time alone next changes something."""
        return None if self.state.over else self._soonest

    def advance(self, now: Millis) -> None:
        """Bring the match up to `now`, doing each thing at the moment when it was due."""
        state = self.state
        while not state.over and (due := self._soonest) <= now:
            if due > state.now:
                state.now = due
            if due >= state.limit:
                self.stop()
            else:
                board = self._dues.index(due)
                self._settle(board, self.game.advance(state.boards[board], due))
        if not state.over and now > state.now:
            state.now = now

    def act(self, seat: Seat, action: object, timing: Timing) -> None:
        """Apply a player's action, or raise `Refused`."""
        self.advance(timing.now)
        if not self.is_playing(seat):
            raise Refused("Your game is over.")
        board = self.board_of(seat)
        events = self.game.act(self.state.boards[board], self.seat_at_board(seat), action, timing)
        self._settle(board, events)

    def leave(self, seat: Seat, now: Millis) -> None:
        self.advance(now)
        if self.is_playing(seat):
            self.state.left.append(seat)
            board = self.board_of(seat)
            events = self.game.leave(self.state.boards[board], self.seat_at_board(seat), now)
            self._settle(board, events)

    def stop(self) -> None:
        """End the match with the scores as they stand."""
        self.state.over = True
        for board, state in enumerate(self.state.boards):
            if not self.game.is_over(state):
                self._changes.setdefault(board, []).extend(self.game.stop(state, self.state.now))

    def take_changes(self) -> dict[int, list[Event]]:
        """The boards that may have changed since the last call, and what happened on them."""
        changes, self._changes = self._changes, {}
        return changes

    def standings(self) -> list[Standing]:
        return [
            self.game.standing(self.state.boards[self.board_of(seat)], self.seat_at_board(seat))
            for seat in range(self.state.seats)
        ]

    def places(self) -> list[int]:
        ends = [self.state.ends[self.board_of(seat)] for seat in range(self.state.seats)]
        return race.places(self.mode, self.standings(), ends, self.state.left)

    def is_inhuman(self, seat: Seat) -> bool:
        board = self.state.boards[self.board_of(seat)]
        return self.game.is_inhuman(board, self.seat_at_board(seat))

    def _due_of(self, board: int) -> Millis:
        state = self.state
        due = self.game.due(state.boards[board]) if state.ends[board] is None else None
        return state.limit if due is None or due > state.limit else due

    def _settle(self, board: int, events: Events) -> None:
        state = self.state
        self._changes.setdefault(board, []).extend(events)
        ended = self.game.is_over(state.boards[board])
        if ended:
            state.ends[board] = state.now
        if (due := self._due_of(board)) != self._dues[board]:
            self._dues[board] = due
            self._soonest = min(self._dues)
        for event in events:
            if type(event) is Attack and not state.over:
                self._deliver(board, event)
        if ended and not state.over and race.is_decided(self.mode, state.ends):
            self.stop()

    def _deliver(self, attacker: int, attack: Attack) -> None:
        state = self.state
        target = race.attack_target(attacker, state.ends, state.attacks_made[attacker])
        if target is not None:
            state.attacks_made[attacker] += 1
            self._settle(target, self.game.suffer(state.boards[target], attack.strength, state.now))
