"""What every room does: admit sockets, run a match, and have something to store.

A room is a state machine. It is told the time, waits for nothing, and asks its `Venue` for
whatever takes longer. `SoloRoom` and `GroupRoom` decide who plays, and when.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Literal, Protocol

from msgspec import Struct

from games.rooms.audience import Audience, Peer
from games.rooms.instants import Instant
from games.rooms.limits import Limits
from games.rooms.play.live_match import LiveMatch
from games.rooms.play.saved import SavedMatch
from games.rooms.play.setup import new_match, restored_match
from games.rooms.ports import Ending, Identity, Prepared, Unavailable
from games.rooms.protocol import (
    Choice,
    ClientMessage,
    Close,
    Input,
    MatchId,
    Ping,
    PlayerId,
    Pong,
    Recorded,
    RoomKind,
    RoomState,
    Said,
    SeatInfo,
    Verdict,
    Welcome,
)
from games.rooms.saving import Saving
from games.rules.modes import Mode
from games.rules.units import SECOND, TICK, Millis

HEARTBEAT: Millis = SECOND
EARLY_BEAT: Millis = HEARTBEAT // 2
"""A heartbeat this near comes with a move, so that its pings share the frame's packets."""


class Venue(Protocol):
    """The process that a room lives in."""

    limits: Limits
    tick_phases: Iterator[Millis]
    """Dealt to real-time matches in turn, so that their ticks are spread evenly."""

    def prepare(
        self,
        room: "Room",
        choice: Choice,
        players: list[PlayerId],
        then: Callable[[Prepared | Unavailable, Instant], None],
    ) -> None:
        """Look a choice up in the database, and call `then` later."""

    def record(self, room: "Room", ending: Ending) -> None:
        """Put a stored ending in the database, and call the room's `recorded` later."""

    def report(self, reporter: PlayerId, reported: PlayerId, room: str, said: list[Said]) -> None:
        """Pass a complaint on to the admins."""


class Arrival(Struct, frozen=True):
    """What a socket's address asks for."""

    code: str
    identity: Identity | None
    solo: Choice | None = None
    resuming: bool = False
    """The page has been connected before."""
    members_only: bool = False
    """Its address has guessed too many codes, so it is not told that this one is right."""
    display: bool = False
    """It only watches, without becoming a member."""


class RoomRecord(Struct, kw_only=True, tag_field="is"):
    """A room's snapshot."""

    code: str
    choice: Choice
    empty_since: Instant | None
    match: SavedMatch | None = None


class Room(ABC):
    def __init__(self, record: RoomRecord, epoch: int, venue: Venue) -> None:
        self.record, self.epoch, self.venue, self.limits = record, epoch, venue, venue.limits
        self.code = record.code
        self.audience = Audience()
        self.saving = Saving()
        self.match: LiveMatch | None = None
        self.suspended = False
        """The process's lease has lapsed, so the room may no longer be its own."""
        self.unloaded = False
        self.slot: int | None = None
        """Where its scheduler has filed it."""
        self._beats_at: Instant = 0

    @property
    @abstractmethod
    def kind(self) -> RoomKind: ...

    @abstractmethod
    def state(self, now: Instant) -> RoomState: ...

    @abstractmethod
    def admit(self, peer: Peer, arrival: Arrival, now: Instant) -> None:
        """Call `enter`, or raise `TurnedAway`."""

    @abstractmethod
    def command(self, peer: Peer, message: ClientMessage, now: Instant) -> None:
        """Act on a member's message, or raise `Unavailable` to say why not."""

    @abstractmethod
    def lost_touch(self, peer: Peer, now: Instant) -> None:
        """A socket has closed, or has stopped answering."""

    @abstractmethod
    def keep_house(self, now: Instant) -> None:
        """Called once a second, to see to whatever has waited long enough."""

    def concluded(self, ending: Ending, now: Instant) -> None:
        """A match's outcome has just been announced."""
        self.audience.tell(self.state(now))

    def welcome(self, peer: Peer) -> Welcome:
        return Welcome(peer.player, self.epoch, [])

    def listing(self) -> tuple[bytes, bool]:
        """The room's line in the directory, and whether everyone may see it."""
        return b"", False

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.saved.announced

    # Sockets.

    def enter(self, peer: Peer, now: Instant) -> None:
        if peer.identity:
            for player in (peer.identity.id, *peer.identity.formerly):
                if older := self.audience.find(player):
                    self.audience.remove(older)
                    older.line.close(Close.REPLACED, "You are now playing in another tab.")
                    if player != peer.player:
                        self.lost_touch(older, now)
            if self.match:
                self.match.follow_sign_in(peer.identity)
        peer.seat = self.match.seat_of(peer.player) if self.match else None
        self.audience.add(peer)
        self.record.empty_since = None
        peer.tell(self.welcome(peer))
        self._brief(peer, now)
        self._ping(peer, now)

    def receive(self, peer: Peer, message: ClientMessage, now: Instant) -> None:
        if type(message) is Input:
            if self.match:
                self.match.submit(peer, message, now)
                self.after_play(now)
                if now >= self._beats_at - EARLY_BEAT and not self.match.rules.game.real_time:
                    self._beat(now)
        elif type(message) is Pong:
            if peer.finish_ping(message.nonce, now) and peer.behind and not self.suspended:
                peer.behind = False
                self.audience.line_up()
                self._brief(peer, now)
        elif not peer.commands.spend(now):
            peer.notify("That is too much at once. Wait a moment.")
        elif self.suspended:
            peer.notify("The server is busy. Try again in a moment.")
        elif peer.identity is None:
            peer.notify("A display only watches.")
        else:
            try:
                self.command(peer, message, now)
            except Unavailable as reason:
                peer.notify(str(reason))

    def drop(self, peer: Peer, now: Instant) -> None:
        self.audience.remove(peer)
        if not self.audience.peers:
            self.record.empty_since = now
        self.lost_touch(peer, now)

    def expel(self, peer: Peer, code: Close, reason: str, now: Instant) -> None:
        peer.line.close(code, reason)
        self.drop(peer, now)

    def clear_out(self, code: Close, reason: str) -> None:
        for peer in self.audience.peers.copy():
            peer.line.close(code, reason)
            self.audience.remove(peer)

    def _brief(self, peer: Peer, now: Instant) -> None:
        """Tell one socket everything, whatever it has missed."""
        peer.tell(self.state(now))
        if self.match:
            saved = self.match.saved
            peer.tell(self.match.sync_for(peer.seat, now))
            if saved.announced:
                peer.tell(saved.outcome())
            if saved.verdicts is not None:
                peer.tell(Recorded(saved.id, saved.verdicts))

    def _ping(self, peer: Peer, now: Instant) -> None:
        ping = Ping(peer.start_ping(now), peer.round_trip, None, 0, 0)
        if match := self.match:
            ping.match, ping.time = match.saved.id, match.clock.time(now)
            ping.stored = 0 if peer.seat is None else match.stored[peer.seat]
        peer.tell(ping)

    # Time.

    def next_due(self) -> Instant:
        due = self.match.next_due() if self.match else None
        # A heartbeat waits for a tick that is near, so that its pings share the frames' packets.
        return self._beats_at if due is None or due > self._beats_at + TICK else due

    def run(self, now: Instant) -> None:
        if self.match:
            self.match.run(now)
            self.after_play(now)
        if now >= self._beats_at:
            self._beat(now)

    def _beat(self, now: Instant) -> None:
        self._beats_at = max(now, self._beats_at) + HEARTBEAT
        self._check_peers(now)
        if not self.suspended:
            self.keep_house(now)

    def _check_peers(self, now: Instant) -> None:
        for peer in list(self.audience.peers):
            if peer.nonce is None:
                self._ping(peer, now)
            elif now - peer.pinged_at >= self.limits.silent_millis:
                self.expel(peer, Close.SILENT, "The connection went quiet.", now)
            elif now - peer.pinged_at >= self.limits.behind_millis and not peer.behind:
                peer.behind = True
                self.audience.line_up()
                self.lost_touch(peer, now)

    # Matches.

    def countdown_for(self, mode: Mode) -> Millis:
        return self.limits.countdown_millis

    def begin(self, prepared: Prepared, seats: list[SeatInfo], now: Instant) -> None:
        rules, saved = new_match(self.record.choice, prepared, seats, self.limits)
        match = self.match = LiveMatch(rules, saved, self.audience, self.venue.tick_phases, now)
        self.record.match = saved
        match.start(now, self.countdown_for(rules.mode))
        for peer in self.audience.peers:
            peer.seat = match.seat_of(peer.player)
        self.audience.line_up()
        self.audience.tell(self.state(now))
        for peer in self.audience.peers:
            peer.tell(match.sync_for(peer.seat, now))
        self.saving.need_snapshot()

    def after_play(self, now: Instant) -> None:
        match = self.match
        if match and match.rules.state.over and match.saved.ending is None:
            match.hold("over", now)
            self._end(match, now)
            if not match.saved.worth_keeping:
                self._announce(match, now)
                self.recorded(match.saved.id, [])

    def abandon(self, now: Instant) -> None:
        """Count the match as it stands, and say no more about it."""
        if self.match and self.match.saved.ending is None:
            self.match.rules.stop()
            self._end(self.match, now)
        self.match = self.record.match = None

    def _end(self, match: LiveMatch, now: Instant) -> None:
        self.saving.chunks += match.save()
        match.saved.ending = match.saved.ending_so_far(self.kind, now)
        if match.saved.worth_keeping:
            self.saving.endings.append(match.saved.ending)
        self.saving.need_snapshot()

    def ending_stored(self, ending: Ending, now: Instant) -> None:
        self.venue.record(self, ending)
        if self.match and self.match.saved.id == ending.match and not self.match.saved.announced:
            self._announce(self.match, now)

    def _announce(self, match: LiveMatch, now: Instant) -> None:
        saved = match.saved
        assert saved.ending is not None
        saved.announced = True
        self.audience.tell(saved.outcome())
        self.saving.need_snapshot()
        self.concluded(saved.ending, now)

    def recorded(self, match: MatchId, verdicts: list[Verdict]) -> None:
        if self.match and self.match.saved.id == match and self.match.saved.verdicts is None:
            self.match.saved.verdicts = verdicts
            self.audience.tell(Recorded(match, verdicts))
            self.saving.need_snapshot()

    # Changes of owner.

    def restore(self, journal: Sequence[bytes], now: Instant) -> None:
        """Pick up the stored match, on taking the room over."""
        self.saving.need_snapshot()
        if self.record.empty_since is None:
            self.record.empty_since = now
        if (saved := self.record.match) is None:
            return
        if (rules := restored_match(saved)) is None:
            self.give_up_match(now)
            return
        match = self.match = LiveMatch(rules, saved, self.audience, self.venue.tick_phases, now)
        if saved.ending is None:
            match.replay_journal(journal)
            self.after_play(now)
            self.play_on(now)
        else:
            match.clock.state = "over"
            if saved.verdicts is None:
                self.ending_stored(saved.ending, now)

    def give_up_match(self, now: Instant) -> None:
        """End the match at its last snapshot, without asking its rules anything."""
        saved = self.record.match
        if saved and saved.ending is None and saved.results and saved.worth_keeping:
            self.saving.endings.append(saved.ending_so_far(self.kind, now))
        self.match = self.record.match = None
        self.saving.need_snapshot()

    def suspend(self, now: Instant) -> None:
        self.suspended = True
        if self.match and self.match.clock.state in ("running", "countdown"):
            self.match.hold("waiting", now)

    def reinstate(self, now: Instant) -> None:
        """The room is this process's again. The store may have lost anything meanwhile."""
        self.suspended = False
        if self.record.empty_since is not None:
            self.record.empty_since = now
        self.saving.need_snapshot()
        if self.match and self.match.saved.ending is None:
            self.saving.chunks += self.match.save()
            self.match.mark_replay(now)
        for peer in self.audience.peers:
            peer.behind = False
            self._brief(peer, now)
        self.audience.line_up()
        self.play_on(now)

    def play_on(self, now: Instant) -> None:
        """Count down to the rest of a match that the server had stopped."""
        if self.match and self.match.clock.state == "waiting" and not self.suspended:
            self.match.resume(now, self.limits.countdown_millis)

    def unload(self, code: Close) -> None:
        """This process has finished with the room."""
        self.unloaded = True
        self.clear_out(code, "")

    def retire(self, fate: Literal["release", "delete"], due_at: Instant = 0) -> None:
        """Leave this process, once the store has the last of it."""
        self.saving.fate, self.saving.due_at = fate, due_at
        self.saving.need_snapshot()
