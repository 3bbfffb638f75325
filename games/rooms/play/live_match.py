"""One match in play. It is told the time, and never waits for anything."""

import secrets
from collections.abc import Iterable, Iterator

from msgspec import DecodeError, Raw
from msgspec.msgpack import Decoder
from msgspec.structs import replace

from games.rooms.audience import Audience, Peer
from games.rooms.instants import Instant
from games.rooms.play.clock import MatchClock
from games.rooms.play.feed import Feed
from games.rooms.play.saved import Entry, JournalPage, SavedMatch, decode_page
from games.rooms.ports import Identity, SeatResult
from games.rooms.protocol import Clock, ClockState, Input, PlayerId, Refusal, Sync, encode
from games.rooms.store.contract import ReplayChunk
from games.rules.autoplay import SeatedBot
from games.rules.contract import Refused, Timing
from games.rules.match import Match
from games.rules.units import Millis, Seat


class LiveMatch:
    def __init__(
        self,
        rules: Match,
        saved: SavedMatch,
        audience: Audience,
        tick_phases: Iterator[Millis],
        now: Instant,
    ) -> None:
        self.rules, self.saved, self._audience = rules, saved, audience
        self._tick_phases = tick_phases
        self.clock = MatchClock("waiting", rules.state.now)
        self.feed = Feed(rules, audience, saved.frame)
        self.stored = self.being_stored = list(saved.applied)
        """How many of each seat's inputs the store has, and will have after the latest write."""
        self.unwritten = False
        """Something has happened since that write."""
        self._journal: list[Entry] = []
        self._decode_action = Decoder(rules.game.action_type).decode
        self._waiting_bots: list[SeatedBot] = []
        self.thinking_bots = [
            SeatedBot(rules, seat, info.bot, secrets.token_hex(16))
            for seat, info in enumerate(saved.seats)
            if info.bot
        ]
        if not saved.chunks:
            self.mark_replay(now)

    def seat_of(self, player: PlayerId | None) -> Seat | None:
        seats = enumerate(self.saved.seats)
        return next((seat for seat, info in seats if info.player == player), None)

    def follow_sign_in(self, identity: Identity) -> None:
        """Give a guest's seat to the account that they have signed in to."""
        seats = self.saved.seats
        for guest in identity.formerly:
            if self.seat_of(identity.id) is None and (seat := self.seat_of(guest)) is not None:
                seats[seat] = replace(seats[seat], player=identity.id, name=identity.name)

    # The clock.

    def hold(self, state: ClockState, now: Instant) -> None:
        """Stop the clock where the rules have got to."""
        self.clock.stop(state, self.rules.state.now)
        self._audience.tell(self.clock_message(now))

    def start(self, now: Instant, countdown: Millis) -> None:
        phase = next(self._tick_phases) if self.rules.game.real_time else None
        self.clock.start(now, countdown, phase)

    def resume(self, now: Instant, countdown: Millis) -> None:
        self.start(now, countdown)
        self._audience.tell(self.clock_message(now))

    def next_due(self) -> Instant | None:
        clock = self.clock
        if clock.state == "countdown":
            return clock.runs_at
        if clock.state != "running" or (due := self.rules.due()) is None:
            return None
        for bot in self._waiting_bots:
            due = min(due, bot.due)
        return clock.zero + due

    def run(self, now: Instant) -> None:
        """Do all that has come due."""
        clock = self.clock
        if clock.state == "countdown" and now >= clock.runs_at:
            clock.state = "running"
            self._audience.tell(self.clock_message(now))
        if clock.state == "running":
            time = clock.time(now)
            self._catch_up(time)
            if self._waiting_bots:
                self._move_bots(time)

    def _catch_up(self, time: Millis) -> None:
        rules = self.rules
        while (due := rules.due()) is not None and due <= time:
            rules.advance(due)
            self.unwritten = True
            self.feed.publish()
        rules.advance(time)

    # Inputs.

    def submit(self, peer: Peer, message: Input, now: Instant) -> None:
        seat, saved = peer.seat, self.saved
        if message.match != saved.id:
            return
        if seat is None:
            peer.notify("You are watching this match, so you cannot move in it.")
            return
        # Whatever is dropped here, the client sends again when the clock next starts.
        if self.clock.state != "running" or message.seq != saved.applied[seat] + 1:
            return
        time = self.clock.time(now)
        believable = time - peer.oldest_believable <= message.at <= time
        reason = self._apply(Entry(time, seat, message.at if believable else None, message.action))
        if reason is not None:
            peer.tell(Refusal(message.seq, reason))

    def _apply(self, entry: Entry) -> str | None:
        """Play an input, and return why it was refused if it was."""
        saved, seat = self.saved, entry.seat
        self._catch_up(entry.time)
        self._journal.append(entry)
        self.unwritten = True
        saved.applied[seat] += 1
        try:
            action = self._decode_action(entry.action)
        except (DecodeError, UnicodeDecodeError, RecursionError) as error:
            return f"That is not a move in this game: {error}"
        try:
            self.rules.act(seat, action, Timing(entry.time, entry.made))
        except Refused as refusal:
            return str(refusal)
        if not saved.seats[seat].bot:
            self.feed.answered[seat] = saved.applied[seat]
        if not self.rules.game.real_time or self.rules.state.over:
            self.feed.publish()
        return None

    def leave(self, seat: Seat, now: Instant) -> None:
        self.run(now)
        self.rules.leave(seat, self.rules.state.now)
        people = (each for each, info in enumerate(self.saved.seats) if not info.bot)
        if all(each in self.rules.state.left for each in people):
            self.rules.stop()
        self.feed.publish()

    # Bots act when they said they would, and think when the scheduler has time to spare.

    def _move_bots(self, time: Millis) -> None:
        for bot in [bot for bot in self._waiting_bots if bot.due <= time]:
            self._waiting_bots.remove(bot)
            if self.rules.is_playing(bot.seat):
                self.thinking_bots.append(bot)
                if bot.action is not None:
                    self._apply(Entry(time, bot.seat, bot.due, Raw(encode(bot.action))))

    def let_a_bot_think(self) -> None:
        bot = self.thinking_bots.pop(0)
        if self.rules.is_playing(bot.seat):
            bot.think(self.feed.views[self.rules.board_of(bot.seat)], self.rules.state.now)
            self._waiting_bots.append(bot)

    # Messages.

    def clock_message(self, now: Instant) -> Clock:
        clock = self.clock
        return Clock(clock.state, clock.time(now), clock.countdown(now), self.saved.unranked)

    def sync_for(self, seat: Seat | None, now: Instant) -> Sync:
        saved = self.saved
        return Sync(
            match=saved.id,
            game=saved.game,
            mode=self.rules.mode,
            level=saved.level,
            limit=self.rules.state.limit,
            seats=saved.seats,
            seat=seat,
            clock=self.clock_message(now),
            frame=self.feed.number,
            views=self.feed.views_for(seat),
            applied=0 if seat is None else saved.applied[seat],
            ghost=saved.ghost,
        )

    # The store.

    def mark_replay(self, now: Instant) -> None:
        """Put the whole match in the replay, so that it can be played from here."""
        whole = self.sync_for(None, now)
        whole.views, whole.ghost = self.feed.views, None
        self.feed.replay += encode(whole)

    def take_journal(self) -> bytes:
        page, self._journal = JournalPage(self._journal, self.rules.state.now), []
        return encode(page)

    def replay_journal(self, pages: Iterable[bytes]) -> None:
        """Play again what followed the snapshot. That also makes the replay's frames again."""
        for page in map(decode_page, pages):
            for entry in page.entries:
                self._apply(entry)
            self._catch_up(page.time)
        self.stored = self.being_stored = list(self.saved.applied)
        self.clock.stop("waiting", self.rules.state.now)

    def save(self) -> list[ReplayChunk]:
        """Bring `saved` up to date, and hand over the frames that lead up to it."""
        saved, rules, feed = self.saved, self.rules, self.feed
        self._journal = []
        if saved.ending is not None:
            return []
        saved.state, saved.time, saved.frame = (
            Raw(encode(rules.state)),
            rules.state.now,
            feed.number,
        )
        saved.results = [
            SeatResult(
                player=info.player,
                name=info.name,
                bot=info.bot,
                standing=standing,
                place=place,
                left=seat in rules.state.left,
                inhuman=not info.bot and rules.is_inhuman(seat),
            )
            for seat, (info, standing, place) in enumerate(
                zip(saved.seats, rules.standings(), rules.places(), strict=True)
            )
        ]
        if not (feed.replay and saved.worth_keeping):
            return []
        chunk = ReplayChunk(saved.id, saved.chunks, bytes(feed.replay))
        saved.chunks += 1
        feed.replay.clear()
        return [chunk]
