"""The rooms that this process owns, and the way in to any room for a socket that lands here."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator
from contextlib import suppress
from itertools import cycle
from typing import Any

from msgspec import DecodeError

from games.rooms import instants
from games.rooms.audience import Line, Peer, TurnedAway
from games.rooms.instants import Instant
from games.rooms.limits import Limits
from games.rooms.play.clock import SLOT
from games.rooms.ports import Ending, Prepared, Site, Unavailable
from games.rooms.protocol import Choice, Close, PlayerId, Pong, Said, decode_client_message
from games.rooms.room import Arrival, Room
from games.rooms.store.contract import RoomStore, StoreAway, Write
from games.rooms.worker import metrics
from games.rooms.worker.claims import Claims
from games.rooms.worker.door import Door
from games.rooms.worker.errands import errand
from games.rooms.worker.keeper import Keeper
from games.rooms.worker.recorder import Recorder
from games.rooms.worker.relay import Relay, RelayedVisit
from games.rooms.worker.scheduler import Scheduler
from games.rooms.worker.sweeper import sweep
from games.rules.units import TICK, Millis

log = logging.getLogger(__name__)

LAST_RESULTS_SECONDS = 3


class Visit:
    """One socket's stay in a room that this worker owns."""

    __slots__ = ("_room", "_worker", "peer")

    def __init__(self, worker: "Worker", room: Room, peer: Peer) -> None:
        self._worker, self._room, self.peer = worker, room, peer

    def receive(self, data: bytes) -> None:
        room, peer = self._room, self.peer
        if not peer.present:
            return
        try:
            message = decode_client_message(data)
        except (DecodeError, UnicodeDecodeError, RecursionError) as error:
            reason = f"That message is not in the protocol: {error}"
            self._worker.attend(room, room.expel, peer, Close.MALFORMED, reason)
            return
        if type(message) is Pong and not peer.behind:
            # Half of all messages, and no concern of the room's.
            peer.finish_ping(message.nonce, instants.now())
        else:
            self._worker.attend(room, room.receive, peer, message)

    def end(self) -> None:
        if self.peer.present:
            self._worker.attend(self._room, self._room.drop, self.peer)


class Worker:
    def __init__(self, site: Site, store: RoomStore, limits: Limits) -> None:
        self.site, self.limits = site, limits
        self.rooms: dict[str, Room] = {}
        self.tick_phases: Iterator[Millis] = cycle(range(0, TICK, SLOT))
        self.door = Door(limits)
        self.scheduler = Scheduler(self._run, self._think)
        self.keeper = Keeper(self, store)
        self.recorder = Recorder(site, store)
        self.relay = Relay(self)
        self.claims = Claims(self)
        self.stopping = False
        self._tasks: set[asyncio.Task[Any]] = set()
        metrics.ROOMS.set_function(self.rooms.__len__)
        metrics.PLAYERS.set_function(self.door.lines.__len__)

    async def start(self) -> None:
        await self.relay.subscribe()
        await self.keeper.flush()
        for work in (self.keeper.keep, self.relay.send_batches, self.relay.receive_batches):
            self.keep_doing(work)
        self.keep_doing(lambda: sweep(self))

    async def hand_over(self) -> None:
        """Store and release every room, and send its players to whoever takes it next."""
        self.stopping = True
        for room in list(self.rooms.values()):
            self.attend(room, room.suspend)
            if room.saving.fate == "keep":
                room.retire("release", instants.now())
        await self.keeper.flush()
        await self.keeper.give_up_lease()
        for line in list(self.door.lines):
            line.close(Close.RECONNECT, "")
        await self.relay.send_queued()
        if recording := list(self.recorder.under_way.values()):
            await asyncio.wait(recording, timeout=LAST_RESULTS_SECONDS)

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def keep_doing(self, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
        async def persist() -> None:
            while True:
                try:
                    await work()
                except Exception:
                    log.exception("A background task failed, and starts again")
                    metrics.ERRORS.labels("worker").inc()
                    await asyncio.sleep(1)

        self.spawn(persist())

    # Sockets.

    async def enter(self, arrival: Arrival, line: Line) -> Visit | RelayedVisit:
        owner = await self.claims.find_owner(arrival)
        return self.relay.visit(owner, arrival, line) if owner else self.admit(arrival, line)

    def admit(self, arrival: Arrival, line: Line) -> Visit:
        room = self.rooms.get(arrival.code)
        if room is None or room.suspended or room.saving.fate != "keep":
            raise TurnedAway(Close.RECONNECT, "")
        peer = Peer(line, None if arrival.display else arrival.identity, self.limits)
        self.attend(room, room.admit, peer, arrival)
        if not peer.present:
            raise TurnedAway(Close.RECONNECT, "")
        return Visit(self, room, peer)

    # Rooms.

    def attend(self, room: Room, step: Callable[..., None], *args: object) -> None:
        """Every call into a room goes through here, with the time as its last argument."""
        now, keeper = instants.now(), self.keeper
        if now > keeper.valid_until:
            keeper.lapse("The lease ran out.")
        if room.unloaded:
            return
        try:
            step(*args, now)
        except TurnedAway:
            raise
        except Exception:
            self._crashed(room, now)
        due = room.next_due()
        if due > now:
            self.scheduler.wake(room, due)
        elif room.slot is None or room.slot * SLOT > now:
            # Work that has only just come up is not late, whenever it was nominally due.
            self.scheduler.wake(room, now)
        keeper.touched.add(room)
        if room.saving.endings:
            keeper.hurry()
        if room.match and room.match.thinking_bots and room.match.clock.state == "running":
            self.scheduler.find_time_to_think(room)

    def next_write(self, room: Room) -> Write | None:
        now = instants.now()
        try:
            return room.saving.next_write(room, now)
        except Exception:
            self._crashed(room, now)
            return room.saving.next_write(room, now)

    def unload(self, room: Room, code: Close) -> None:
        if not room.unloaded:
            del self.rooms[room.code]
            self.scheduler.forget(room)
            room.unload(code)

    async def close_room(self, code: str) -> None:
        with suppress(StoreAway):
            await self.claims.adopt(code)
        if room := self.rooms.get(code):
            room.clear_out(Close.ROOM_CLOSED, "An admin closed this room.")
            self.attend(room, room.abandon)
            room.retire("delete")

    def _run(self, room: Room) -> None:
        self.attend(room, room.run)

    def _think(self, room: Room) -> None:
        if (match := room.match) and match.thinking_bots:
            self.attend(room, lambda now: match.let_a_bot_think())

    def _crashed(self, room: Room, now: Instant) -> None:
        log.exception("A room playing %s crashed", room.record.choice.game)
        metrics.ERRORS.labels("room").inc()
        room.clear_out(Close.ROOM_CLOSED, "Something went wrong in this game, and it had to end.")
        room.give_up_match(now)
        room.retire("delete")

    # What rooms ask of their venue.

    def prepare(
        self,
        room: Room,
        choice: Choice,
        players: list[PlayerId],
        then: Callable[[Prepared | Unavailable, Instant], None],
    ) -> None:
        def deliver(answer: Prepared | Unavailable, now: Instant) -> None:
            if room.suspended:
                answer = Unavailable("The server is busy. Try again in a moment.", passing=True)
            then(answer, now)

        async def look_up() -> None:
            answer: Prepared | Unavailable
            try:
                answer = await errand(self.site.prepare, choice, players)
            except Unavailable as reason:
                answer = reason
            if room.saving.fate == "keep":
                self.attend(room, deliver, answer)

        self.spawn(look_up())

    def record(self, room: Room, ending: Ending) -> None:
        self.recorder.record(
            ending,
            lambda verdicts: self.attend(room, lambda now: room.recorded(ending.match, verdicts)),
        )

    def report(self, reporter: PlayerId, reported: PlayerId, room: str, said: list[Said]) -> None:
        self.spawn(errand(self.site.report, reporter, reported, room, said))
