"""Rooms' calls to the database, made on threads so that no tick waits for one."""

import logging
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from games.rooms.ports import Unavailable
from games.rooms.worker.database_threads import DatabaseThreads
from games.rooms.worker.metrics import ERRORS

log = logging.getLogger(__name__)
Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_threads = DatabaseThreads(3, "errands")


async def errand(
    call: Callable[Arguments, Result], *args: Arguments.args, **named: Arguments.kwargs
) -> Result:
    """Any failure comes back as `Unavailable`, with something to tell the player."""
    try:
        return await _threads.call(partial(call, *args, **named))
    except Unavailable:
        raise
    except Exception as error:
        log.exception("%s failed", call.__name__)
        ERRORS.labels("database").inc()
        raise Unavailable("The server cannot do that just now. Try again.", passing=True) from error
