"""Rooms' calls to the database, made on threads so that no tick waits for one."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import database_sync_to_async

from games.rooms.ports import Unavailable
from games.rooms.worker.metrics import ERRORS

log = logging.getLogger(__name__)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_threads = ThreadPoolExecutor(3, "errands")


async def errand(
    call: Callable[Arguments, Result], *args: Arguments.args, **named: Arguments.kwargs
) -> Result:
    """Any failure comes back as `Unavailable`, with something to tell the player."""
    try:
        off_loop = database_sync_to_async(call, thread_sensitive=False, executor=_threads)
        result: Result = await off_loop(*args, **named)
    except Unavailable:
        raise
    except Exception as error:
        log.exception("%s failed", call.__name__)
        ERRORS.labels("database").inc()
        raise Unavailable("The server cannot do that just now. Try again.", passing=True) from error
    return result
