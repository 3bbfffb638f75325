"""Rooms' calls to the database, made on threads so that no tick waits for one."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django.db import close_old_connections, connection

from games.rooms.ports import Unavailable
from games.rooms.worker.metrics import ERRORS

log = logging.getLogger(__name__)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_threads = ThreadPoolExecutor(3, "errands")


async def on_database_thread(threads: ThreadPoolExecutor, call: Callable[[], Result]) -> Result:
    def call_and_tidy() -> Result:
        try:
            return call()
        finally:
            # PostgreSQL's goes back to its pool. Opening SQLite costs more than most calls.
            if connection.vendor != "sqlite":
                close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(threads, call_and_tidy)


async def errand(
    call: Callable[Arguments, Result], *args: Arguments.args, **named: Arguments.kwargs
) -> Result:
    """Any failure comes back as `Unavailable`, with something to tell the player."""
    try:
        return await on_database_thread(_threads, partial(call, *args, **named))
    except Unavailable:
        raise
    except Exception as error:
        log.exception("%s failed", call.__name__)
        ERRORS.labels("database").inc()
        raise Unavailable("The server cannot do that just now. Try again.", passing=True) from error
