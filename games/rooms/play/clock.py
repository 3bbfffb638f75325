"""A match's clock, which runs against the server's time and can be stopped."""

from games.rooms.instants import Instant
from games.rooms.protocol import ClockState
from games.rules.units import TICK, Millis

SLOT: Millis = 5
"""The scheduler's grain. A clock's zero lies on a slot, so each tick does too."""


class MatchClock:
    __slots__ = ("runs_at", "state", "stood_at", "zero")

    def __init__(self, state: ClockState, time: Millis) -> None:
        self.state: ClockState = state
        self.stood_at = time
        self.zero: Instant = 0
        """When the clock would have read zero, had it never stopped."""
        self.runs_at: Instant = 0

    def time(self, now: Instant) -> Millis:
        time = now - self.zero
        return time if self.state == "running" and time > self.stood_at else self.stood_at

    def stop(self, state: ClockState, time: Millis) -> None:
        self.state, self.stood_at = state, time

    def start(self, now: Instant, countdown: Millis, phase: Millis | None = None) -> None:
        """A `phase` trims the countdown, so that ticks fall that far into each `TICK`."""
        if phase is not None and countdown > TICK:
            countdown -= (now + countdown - self.stood_at - phase) % TICK
        self.state = "countdown" if countdown else "running"
        self.runs_at = now + countdown
        self.zero = (self.runs_at - self.stood_at) // SLOT * SLOT

    def countdown(self, now: Instant) -> Millis:
        return max(self.runs_at - now, 0) if self.state == "countdown" else 0
