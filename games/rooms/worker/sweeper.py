"""Picks up what no socket will bring back: ownerless rooms that are due, and unrecorded endings."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from redis import RedisError

from games.rooms import instants
from games.rooms.group.quick_match import merge_waiting_rooms
from games.rooms.store.contract import StoreAway
from games.rooms.worker.recorder import decode_ending
from games.rules.units import SECOND, Millis

if TYPE_CHECKING:
    from games.rooms.worker.worker import Worker

SWEEP_SECONDS = 2
MOST_AT_ONCE = 100

OWNER_RECORDS_WITHIN: Millis = 10 * SECOND


async def sweep(worker: "Worker") -> None:
    keeper, store = worker.keeper, worker.keeper.store
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        with suppress(StoreAway, RedisError):
            now = instants.now()
            for code in await keeper.call(store.take_due_rooms, now, MOST_AT_ONCE):
                await worker.claims.adopt(code)
            orphans = await keeper.call(
                store.endings_before, now - OWNER_RECORDS_WITHIN, MOST_AT_ONCE
            )
            for ending in orphans:
                worker.recorder.record(decode_ending(ending))
            if waiting := [room for room in worker.rooms.values() if room.kind == "quick"]:
                listings = await keeper.call(store.listings, public_only=True)
                merge_waiting_rooms(waiting, listings, now)
            # The in-memory layer forgets a group's members after a day.
            await worker.relay.stay_in_group()
