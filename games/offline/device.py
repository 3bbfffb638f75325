"""Is to one room what a worker, its store and the database are on the server.

`frontend/client/offline/worker.ts` calls it, and passes each `Dispatch` on to the page.
"""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import repeat
from typing import get_args

import msgspec
from msgspec import Raw

from games.offline.keeping import Bests, KeptRun, best_key
from games.offline.messages import Dispatch, Opening
from games.offline.room import DeviceRoom
from games.offline.stock import stock_levels
from games.rooms import instants
from games.rooms.audience import Peer
from games.rooms.instants import Instant
from games.rooms.limits import Limits
from games.rooms.play.setup import look_up
from games.rooms.ports import Ending, Identity, Prepared, Unavailable
from games.rooms.protocol import (
    BotSkill,
    Choice,
    Close,
    PlayerId,
    Said,
    Verdict,
    decode_client_message,
    encode,
)
from games.rooms.room import Arrival, Room
from games.rooms.solo import SoloRecord
from games.rules.registry import all_games
from games.rules.units import SECOND, Millis

YOU = Identity(1, "You")
NEVER_RANKS = "Offline bests stay on this device, and never rank."
SAVE_EVERY: Millis = SECOND // 2
"""While only time passes. Whatever the player does is saved at once."""

# Nobody cheats their own device, and a page that has gone quiet is only asleep.
LIMITS = Limits(delay_slack_millis=3 * SECOND, silent_millis=2**53)


class Device:
    """Implements `Venue` for its room, and `Line` for the room's one peer."""

    limits = LIMITS
    tick_phases: Iterator[Millis] = repeat(0)

    def __init__(self, opening: bytes, clock: Callable[[], Instant] = instants.now) -> None:
        asked = msgspec.msgpack.decode(opening, type=Opening)
        game = all_games()[asked.game]
        self._choice = Choice(game.id, asked.mode or game.first_mode(solo=True).id, asked.level)
        self._skill: BotSkill = next((s for s in get_args(BotSkill) if s == asked.bots), "normal")
        self._run_key = f"run/{game.id}/{self._choice.mode}/{self._skill}"
        self._kept, self._clock = asked.kept, clock
        self._bests = Bests(self._kept, self._keep)
        self._out = Dispatch()
        self._later: deque[Callable[[Instant], None]] = deque()
        self._peer: Peer | None = None
        self._saves_at: Instant = 0
        self._run = KeptRun()
        self._room = self._restored_room() or self._empty_room()

    # For the page.

    def connect(self) -> bytes:
        now, resuming = self._clock(), self._peer is not None
        if self._peer and self._peer.present:
            self._room.drop(self._peer, now)
        self._peer = Peer(self, YOU, self.limits)
        self._room.admit(self._peer, Arrival(self._room.code, YOU, self._choice, resuming), now)
        return self._settle(now, save=True)

    def hear(self, message: bytes) -> bytes:
        now = self._clock()
        if self._peer and self._peer.present:
            self._room.receive(self._peer, decode_client_message(bytes(message)), now)
        return self._settle(now, save=True)

    def run(self) -> bytes:
        now = self._clock()
        self._room.run(now)
        return self._settle(now, save=now >= self._saves_at)

    def wait(self) -> Millis:
        """How long until `run` has something to do."""
        return max(self._room.next_due() - self._clock(), 0)

    def learn(self, key: str, value: str) -> None:
        """Another tab has stored this."""
        self._kept[key] = value

    # For the room.

    def send(self, data: bytes) -> None:
        self._out.messages.append(Raw(data))

    def close(self, code: Close, reason: str) -> None:
        self._out.closed = (code, reason)

    def prepare(
        self,
        room: Room,
        choice: Choice,
        players: list[PlayerId],
        then: Callable[[Prepared | Unavailable, Instant], None],
    ) -> None:
        def answer(now: Instant) -> None:
            try:
                then(self._prepared(choice, now), now)
            except Unavailable as refusal:
                then(refusal, now)

        self._later.append(answer)

    def record(self, room: Room, ending: Ending) -> None:
        if mode := all_games()[ending.game].mode(ending.mode):
            best, new_best = self._bests.count(ending, mode)
            verdict = Verdict(0, board_url="", best=best, new_best=new_best, note=NEVER_RANKS)
            self._later.append(lambda now: room.recorded(ending.match, [verdict]))

    def report(self, reporter: PlayerId, reported: PlayerId, room: str, said: list[Said]) -> None:
        """A solo room takes no complaints."""

    def _prepared(self, choice: Choice, now: Instant) -> Prepared:
        game, mode = look_up(choice)
        levels = stock_levels(game.id)
        level = levels.get(choice.level or next(iter(levels), "")) if mode.uses_level else None
        if mode.uses_level and level is None:
            raise Unavailable("That level needs a connection. The stock levels play offline.")
        # The run that is being replaced may itself be the best to beat.
        self._room.abandon(now)
        self._save(now)
        revision = level.revision if level else None
        best = self._bests.get(best_key(game.id, game.version, mode.id, revision))
        return Prepared(
            level=level.content if level else None,
            level_info=level.info if level else None,
            revision=revision,
            bests={YOU.id: best} if best else {},
            unranked=NEVER_RANKS,
        )

    def _settle(self, now: Instant, *, save: bool) -> bytes:
        room = self._room
        if save or room.saving.snapshot_needed:
            self._save(now)
        while self._later:
            self._later.popleft()(now)
            self._save(now)
        while room.match and room.match.thinking_bots:
            room.match.let_a_bot_think()
        out, self._out = self._out, Dispatch()
        return encode(out)

    def _save(self, now: Instant) -> None:
        self._saves_at = now + SAVE_EVERY
        room = self._room
        while write := room.saving.next_write(room, now):
            self._run.take(write)
            self._keep(self._run_key, self._run.to_text())
            room.saving.confirm(room, write, now)

    def _keep(self, key: str, value: str) -> None:
        self._kept[key] = self._out.keep[key] = value

    def _empty_room(self) -> DeviceRoom:
        record = SoloRecord(code="offline", choice=self._choice, empty_since=None)
        return DeviceRoom(record, self, self._skill)

    def _restored_room(self) -> DeviceRoom | None:
        """None if no run was kept, or if this release cannot read it."""
        now = self._clock()
        with suppress(KeyError, ValueError):
            run = KeptRun.from_text(self._kept[self._run_key])
            record = run.record()
            if record.match and record.match.paused_at is None:
                record.match.paused_at = now
            room = DeviceRoom(record, self, self._skill)
            room.restore(run.journal, now)
            return room
        return None
