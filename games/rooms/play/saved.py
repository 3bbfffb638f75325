"""A match as the store keeps it: a snapshot, and a journal of what came after."""

import msgspec
from msgspec import Raw, Struct

from games.rooms.instants import Instant, on_the_calendar
from games.rooms.ports import Ending, SeatResult
from games.rooms.protocol import LevelInfo, MatchId, Outcome, RoomKind, SeatInfo, Verdict
from games.rules.units import Millis, Seat, Seed


class SavedMatch(Struct, kw_only=True):
    id: MatchId
    game: str
    mode: str
    rules_version: int
    seed: Seed
    seats: list[SeatInfo]
    level: LevelInfo | None
    revision: int | None
    challenge: str | None
    ghost: str | None
    unranked: str | None
    applied: list[int]
    """How many inputs each seat has made."""
    state: Raw = Raw(b"\xc0")
    time: Millis = 0
    frame: int = 0
    chunks: int = 0
    """How many pieces of the replay are in the store."""
    paused_at: Instant | None = None
    paused_for: Millis = 0
    results: list[SeatResult] = []
    """As they stood when it was saved, so that it can end without the rules that it began on."""
    ending: Ending | None = None
    announced: bool = False
    verdicts: list[Verdict] | None = None

    @property
    def worth_keeping(self) -> bool:
        """A solo run that nobody touched is no result, unless it is a challenge's one attempt."""
        is_attempt = self.challenge is not None and self.unranked is None
        return len(self.seats) > 1 or any(self.applied) or is_attempt

    def ending_so_far(self, room: RoomKind, now: Instant) -> Ending:
        return Ending(
            match=self.id,
            game=self.game,
            mode=self.mode,
            rules_version=self.rules_version,
            revision=self.revision,
            challenge=self.challenge,
            room=room,
            seed=self.seed,
            duration=self.time,
            ended_at=on_the_calendar(now),
            unranked=self.unranked,
            seats=self.results,
        )

    def outcome(self) -> Outcome:
        standings = [result.standing for result in self.results]
        return Outcome(self.id, standings, [result.place for result in self.results])


class Entry(Struct, array_like=True, gc=False):
    """One input. The rules are deterministic, so the snapshot and the inputs are the match."""

    time: Millis
    seat: Seat
    made: Millis | None
    action: Raw


class JournalPage(Struct, array_like=True, gc=False):
    entries: list[Entry]
    time: Millis
    """How far the clock had run."""


decode_page = msgspec.msgpack.Decoder(JournalPage).decode
