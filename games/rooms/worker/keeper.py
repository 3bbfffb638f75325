"""Holds the worker's lease, and writes its rooms to the store in batches."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from games.rooms import instants
from games.rooms.instants import Instant
from games.rooms.protocol import Close
from games.rooms.room import Room
from games.rooms.store.contract import RoomStore, StoreAway, Token, Write
from games.rooms.worker.metrics import ERRORS
from games.rules.units import Millis

if TYPE_CHECKING:
    from games.rooms.worker.worker import Worker

log = logging.getLogger(__name__)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

FLUSH_SECONDS = 0.15
ROOMS_BETWEEN_BREATHS = 40

LEASE_MARGIN: Millis = 200
"""The worker stops trusting its lease this long before the store does."""

GRACE_AFTER_OUTAGE: Millis = 1500
"""Owners get this long to take their rooms back before anyone else claims one."""


class Keeper:
    def __init__(self, worker: "Worker", store: RoomStore) -> None:
        self._worker, self.store = worker, store
        # One thread, so that the store sees claims and writes in the order they were made.
        self._thread = ThreadPoolExecutor(1, "room-store")
        self._length = worker.limits.lease_millis
        self._flushing = asyncio.Lock()
        self._hurry = asyncio.Event()
        self.token: Token | None = None
        self.valid_until: Instant = 0
        self.claims_from: Instant = 0
        self.touched: set[Room] = set()

    async def call(
        self, call: Callable[Arguments, Result], *args: Arguments.args, **named: Arguments.kwargs
    ) -> Result:
        return await asyncio.wrap_future(self._thread.submit(call, *args, **named))

    def hurry(self) -> None:
        """Someone is waiting on a write."""
        self._hurry.set()

    async def keep(self) -> None:
        while True:
            timer = asyncio.get_running_loop().call_later(FLUSH_SECONDS, self._hurry.set)
            await self._hurry.wait()
            timer.cancel()
            self._hurry.clear()
            await self.flush()

    async def flush(self) -> None:
        async with self._flushing:
            try:
                if self.token is None:
                    await self._take_lease()
                await self._write()
            except StoreAway as reason:
                self.lapse(str(reason))

    def lapse(self, reason: str) -> None:
        """Stop every room, since any of them may now be someone else's."""
        if self.token is not None:
            log.warning("Rooms are paused until their store answers: %s", reason)
            ERRORS.labels("store").inc()
            self.token = None
            for room in list(self._worker.rooms.values()):
                self._worker.attend(room, room.suspend)
            self._worker.relay.cut_all()

    async def give_up_lease(self) -> None:
        if token := self.token:
            self.token = None
            with suppress(StoreAway):
                await self.call(self.store.close_lease, token)

    async def _take_lease(self) -> None:
        worker, asked_at = self._worker, instants.now()
        token = f"{worker.relay.address}/{secrets.token_hex(8)}"
        await self.call(self.store.open_lease, token, self._length)
        rooms = dict(worker.rooms)
        epochs = {code: room.epoch for code, room in rooms.items()}
        lost = await self.call(self.store.reclaim, epochs, token, asked_at)
        for code in lost:
            worker.unload(rooms.pop(code), Close.RECONNECT)
        for room in rooms.values():
            room.epoch += 1
        if self.valid_until:
            self.claims_from = instants.now() + GRACE_AFTER_OUTAGE
            worker.spawn(self._catch_up_on_sessions())
        self.token, self.valid_until = token, asked_at + self._length - LEASE_MARGIN
        for room in rooms.values():
            worker.attend(room, self._reinstate, room)

    def _reinstate(self, room: Room, now: Instant) -> None:
        # The new lease may have run out already, if the store or this process was slow.
        if self.token is not None:
            room.reinstate(now)

    async def _catch_up_on_sessions(self) -> None:
        # By then the channel layer has subscribed again, so no later word is missed.
        await asyncio.sleep(GRACE_AFTER_OUTAGE / 1000)
        await self._worker.door.check_sessions(self._worker.site)

    async def _write(self) -> None:
        worker, token = self._worker, self.token
        batch = await self._gather()
        asked_at = instants.now()
        renewal_due = self.valid_until - asked_at < self._length * 2 // 3
        if token is None or not (batch or renewal_due):
            return
        writes, watched = list(batch.values()), worker.relay.owners()
        receipt = await self.call(self.store.write, token, self._length, writes, asked_at, watched)
        self.valid_until = asked_at + self._length - LEASE_MARGIN
        for owner in receipt.lapsed:
            worker.relay.cut_owner(owner)
        lost = set(receipt.lost)
        for room, write in batch.items():
            if room.code in lost:
                worker.unload(room, Close.RECONNECT)
            elif write.journal:
                room.saving.confirm_inputs(room)
            else:
                worker.attend(room, room.saving.confirm, room, write)
                if write.then != "keep":
                    worker.unload(room, Close.RECONNECT)

    async def _gather(self) -> dict[Room, Write]:
        worker, batch = self._worker, dict[Room, Write]()
        touched, self.touched = self.touched, set()
        for count, room in enumerate(touched, 1):
            if not room.unloaded and (write := worker.next_write(room)):
                batch[room] = write
            if count % ROOMS_BETWEEN_BREATHS == 0:
                await asyncio.sleep(0)
        return batch
