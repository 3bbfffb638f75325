"""One serving process, from its listening socket to its last result."""

import asyncio
import resource
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from django.urls import get_resolver

from config import transport
from config.asgi import application_for
from config.collector import Collector
from games.rooms import lobby
from games.rooms.store import room_store
from games.rooms.worker.errands import errand
from games.rooms.worker.worker import Worker
from leaderboard import upkeep

UPKEEP_SECONDS = 3600
FIRST_UPKEEP_SECONDS = 60
CLOSING_SECONDS = 0.2
SPARE_FILES = 1024

THREAD_TURN_SECONDS = 0.001
"""How long a thread that is drawing a page can keep a tick waiting. Python's default is 5 ms."""


def serve_on(descriptor: int, when_ready: Callable[[], None]) -> None:
    limits = lobby.limits()
    _allow_open_files(limits.sockets_per_worker + SPARE_FILES)
    asyncio.set_event_loop(transport.loop)

    async def start() -> Worker:
        worker = Worker(lobby.site(), room_store(), limits)
        await worker.start()
        worker.keep_doing(_keep_up)
        worker.keep_doing(lambda: collector.tend(worker.door.lines))
        return worker

    async def stop() -> None:
        await worker.hand_over()
        await asyncio.sleep(CLOSING_SECONDS)

    get_resolver().check()
    sys.setswitchinterval(THREAD_TURN_SECONDS)
    collector = Collector()
    worker = transport.loop.run_until_complete(start())
    transport.loop.call_soon(when_ready)
    transport.run_daphne(
        application_for(worker, collector),
        descriptor,
        request_bytes=limits.request_bytes,
        before_stopping=stop,
        stop_signals=(signal.SIGINT, signal.SIGTERM),
    )


async def _keep_up() -> None:
    await asyncio.sleep(FIRST_UPKEEP_SECONDS)
    await errand(upkeep.run)
    await asyncio.sleep(UPKEEP_SECONDS)


def _allow_open_files(wanted: int) -> None:
    """The usual default of 256 or 1,024 is fewer than a worker's sockets."""
    current, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if current < wanted:
        with suppress(ValueError):
            unlimited = most == resource.RLIM_INFINITY
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (wanted if unlimited else min(wanted, most), most)
            )
