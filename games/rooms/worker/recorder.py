"""Moves endings from the room store into the database, trying until it has."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

import msgspec

from games.rooms import replay
from games.rooms.ports import Ending, Site
from games.rooms.protocol import MatchId, Verdict
from games.rooms.store.contract import RoomStore
from games.rooms.worker.database_threads import DatabaseThreads
from games.rooms.worker.metrics import ERRORS

log = logging.getLogger(__name__)

RETRY_SECONDS = 2
decode_ending = msgspec.msgpack.Decoder(Ending).decode


class Recorder:
    def __init__(self, site: Site, store: RoomStore) -> None:
        self._site, self._store = site, store
        self._thread = DatabaseThreads(1, "results")
        self.under_way: dict[MatchId, asyncio.Task[None]] = {}
        self._listeners: dict[MatchId, Callable[[list[Verdict]], None]] = {}

    def record(self, ending: Ending, then: Callable[[list[Verdict]], None] | None = None) -> None:
        if then:
            self._listeners[ending.match] = then
        if ending.match not in self.under_way:
            self.under_way[ending.match] = asyncio.create_task(self._persist(ending))

    async def _persist(self, ending: Ending) -> None:
        failures = 0
        while True:
            try:
                verdicts = await self._thread.call(partial(self._record, ending))
                break
            except Exception:
                if not failures:
                    log.exception("Match %s will be recorded when that works again", ending.match)
                failures += 1
                ERRORS.labels("database").inc()
                await asyncio.sleep(RETRY_SECONDS)
        del self.under_way[ending.match]
        if then := self._listeners.pop(ending.match, None):
            then(verdicts)

    def _record(self, ending: Ending) -> list[Verdict]:
        frames = replay.assemble(ending, self._store.replay(ending.match))
        verdicts = self._site.record(ending, frames)
        self._store.forget(ending.match)
        return verdicts
