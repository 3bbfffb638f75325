"""Finds out who owns a room, and takes it over if nobody does."""

import asyncio
import logging
from typing import TYPE_CHECKING, Literal
from weakref import WeakValueDictionary

import msgspec

from games.rooms import instants
from games.rooms.audience import TurnedAway
from games.rooms.group.record import GroupRecord
from games.rooms.group.room import NO_SUCH_ROOM, GroupRoom
from games.rooms.protocol import Choice, Close
from games.rooms.room import Arrival, Room
from games.rooms.solo import SoloRecord, SoloRoom
from games.rooms.store.contract import Claimed, OwnedBy, StoreAway, Token, address_of
from games.rooms.worker.door import SERVER_FULL

if TYPE_CHECKING:
    from games.rooms.worker.worker import Worker

log = logging.getLogger(__name__)

decode_record = msgspec.msgpack.Decoder(SoloRecord | GroupRecord).decode


class Claims:
    def __init__(self, worker: "Worker") -> None:
        self._worker = worker
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def full(self) -> bool:
        return len(self._worker.rooms) >= self._worker.limits.rooms_per_worker

    async def find_owner(self, arrival: Arrival) -> Token | None:
        """The lease of the worker that has the room, or None when that is this one."""
        try:
            owner = await self.adopt(arrival.code, arrival.solo)
        except StoreAway as error:
            raise TurnedAway(Close.STORE_AWAY, "The server is busy for a moment.") from error
        if owner or arrival.code in self._worker.rooms:
            return owner
        if self.full:
            raise TurnedAway(
                Close.RECONNECT if arrival.resuming else Close.SERVER_FULL, SERVER_FULL
            )
        raise TurnedAway(Close.NO_ROOM, NO_SUCH_ROOM)

    async def adopt(self, code: str, solo: Choice | None = None) -> Token | None:
        """Load a room unless it has an owner, who is returned. A solo room is made if need be."""
        worker, keeper = self._worker, self._worker.keeper
        async with self._locks.setdefault(code, asyncio.Lock()):
            if code in worker.rooms and worker.rooms[code].saving.fate != "keep":
                await keeper.flush()
            if code not in worker.rooms and (wait := keeper.claims_from - instants.now()) > 0:
                await asyncio.sleep(wait / 1000)
            if (token := keeper.token) is None or worker.stopping:
                raise StoreAway("This worker holds no lease.")
            if code in worker.rooms:
                return None
            want: Literal["ask", "take", "make"] = (
                "ask" if self.full else "make" if solo else "take"
            )
            found = await keeper.call(keeper.store.claim, code, token, instants.now(), want)
            if keeper.token != token or worker.stopping:
                raise StoreAway("The lease ended during the claim.")
            if isinstance(found, OwnedBy):
                if address_of(found.token) == worker.relay.address:
                    raise StoreAway("This worker's last lease has yet to run out.")
                return found.token
            if found:
                self._load(code, found, solo)
            return None

    def _load(self, code: str, claimed: Claimed, solo: Choice | None) -> None:
        worker, now = self._worker, instants.now()
        # A claim can outlive its worker before the first snapshot. Such a room is empty, and goes.
        blank = SoloRecord(code=code, choice=solo or Choice("", ""), empty_since=now)
        record = decode_record(claimed.snapshot) if claimed.snapshot else blank
        room: Room = (
            GroupRoom(record, claimed.epoch, worker, now)
            if isinstance(record, GroupRecord)
            else SoloRoom(record, claimed.epoch, worker)
        )
        worker.rooms[code] = room
        worker.attend(room, room.restore, claimed.journal)
