"""A room for one: it can be paused and restarted, and waits for its player to come back."""

from functools import partial

from msgspec.structs import replace

from games.rooms.audience import Peer
from games.rooms.instants import Instant
from games.rooms.play.live_match import LiveMatch
from games.rooms.ports import Identity, Prepared, Unavailable
from games.rooms.protocol import (
    Choice,
    ClientMessage,
    Close,
    Leave,
    Pause,
    Restart,
    RoomKind,
    RoomState,
    SeatInfo,
)
from games.rooms.room import Arrival, Room, RoomRecord
from games.rules.modes import Mode, Standing
from games.rules.units import SECOND, Millis

LINGER: Millis = 5 * SECOND
"""An empty room stays in memory for about as long as a reload takes."""

LONGEST_COUNTDOWN: Millis = SECOND
"""Someone alone has just asked to play, and has nobody to wait for."""


class SoloRecord(RoomRecord, tag="solo"):
    pass


class SoloRoom(Room):
    _preparing = False

    @property
    def kind(self) -> RoomKind:
        return "solo"

    def state(self, now: Instant) -> RoomState:
        peers = self.audience.peers
        return RoomState(
            code=self.code,
            kind="solo",
            host=peers[0].player if peers else None,
            members=[],
            choice=self.record.choice,
            level=self.match.saved.level if self.match else None,
            playing=self.playing,
            starts_in=None,
            public=False,
            locked=True,
            chat=False,
            party=None,
        )

    def admit(self, peer: Peer, arrival: Arrival, now: Instant) -> None:
        assert arrival.solo is not None
        match = self.match
        if match and not arrival.resuming:
            level = match.saved.level
            other_level = level and arrival.solo.level not in (None, level.slug)
            if other_level or match.saved.ending or not match.saved.worth_keeping:
                self._retire_run(match, now)
        self.enter(peer, now)
        if self.match is None:
            self._start(arrival.solo)
        else:
            self.play_on(now)

    def command(self, peer: Peer, message: ClientMessage, now: Instant) -> None:
        match message:
            case Pause(paused=True):
                self._pause(now)
            case Pause():
                self._resume(now)
            case Restart(level):
                self._start(replace(self.record.choice, level=level or self.record.choice.level))
            case Leave():
                self.abandon(now)
                self.expel(peer, Close.LEFT, "You left the game.", now)
            case _:
                raise Unavailable("That needs a room with friends.")

    def lost_touch(self, peer: Peer, now: Instant) -> None:
        self._pause(now)

    def keep_house(self, now: Instant) -> None:
        empty_since = self.record.empty_since
        if empty_since is None or now - empty_since < LINGER or self._preparing:
            return
        kept_until = empty_since + self.limits.solo_kept_millis
        saved = self.record.match
        if saved and saved.worth_keeping and saved.ending is None and now < kept_until:
            self.retire("release", kept_until)
        else:
            self.abandon(now)
            self.retire("delete")

    def countdown_for(self, mode: Mode) -> Millis:
        return min(self.limits.countdown_millis, LONGEST_COUNTDOWN) * mode.counts_down

    def play_on(self, now: Instant) -> None:
        match = self.match
        if match and match.clock.state == "waiting":
            if match.saved.paused_at is not None:
                match.hold("paused", now)
            elif self.audience.peers:
                super().play_on(now)

    def _pause(self, now: Instant) -> None:
        if match := self.match:
            match.run(now)
            self.after_play(now)
            if match.clock.state in ("running", "countdown"):
                match.saved.paused_at = now
                match.hold("paused", now)
                self.saving.need_snapshot()

    def _resume(self, now: Instant) -> None:
        match = self.match
        if match is None or match.clock.state != "paused":
            return
        saved, mode = match.saved, match.rules.mode
        countdown = self.countdown_for(mode)
        # The board shows during a countdown, so that is thinking time too.
        saved.paused_for += max(now - (saved.paused_at or now), 0) + countdown
        saved.paused_at = None
        allowance = self.limits.pause_allowance_millis
        if mode.against_clock and saved.worth_keeping and saved.paused_for > allowance:
            saved.unranked = saved.unranked or f"Paused for over {allowance // SECOND} seconds."
        match.resume(now, countdown)
        self.saving.need_snapshot()

    def _start(self, choice: Choice) -> None:
        identity = self.audience.peers[0].identity
        if identity and not self._preparing:
            self._preparing = True
            self.venue.prepare(self, choice, [identity.id], partial(self._begin, choice, identity))

    def _begin(
        self, choice: Choice, player: Identity, prepared: Prepared | Unavailable, now: Instant
    ) -> None:
        self._preparing = False
        if isinstance(prepared, Unavailable):
            for peer in list(self.audience.peers):
                if self.match:
                    peer.notify(str(prepared))
                else:
                    code = Close.STORE_AWAY if prepared.passing else Close.NO_ROOM
                    self.expel(peer, code, str(prepared), now)
            return
        best = prepared.bests.get(player.id)
        if self.match:
            best = self._better_of(best, self.match, prepared)
            self._retire_run(self.match, now)
        self.record.choice = choice
        self.begin(prepared, [SeatInfo(player.id, player.name, None, best)], now)
        if not self.audience.peers:
            self._pause(now)

    def _retire_run(self, match: LiveMatch, now: Instant) -> None:
        match.run(now)
        self.abandon(now)

    @staticmethod
    def _better_of(best: Standing | None, last: LiveMatch, prepared: Prepared) -> Standing | None:
        """The run that is being replaced may not have reached the database yet."""
        mode, (standing,) = last.rules.mode, last.rules.standings()
        same_board = last.saved.revision == prepared.revision and not last.saved.challenge
        if not same_board or last.saved.unranked or not mode.counts(standing):
            return best
        return standing if best is None else max(best, standing, key=mode.merit)
