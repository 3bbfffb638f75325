"""Threads for calls to the database, which give way to the loop."""

import asyncio
import os
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connection

Result = TypeVar("Result")

NICENESS = 10

TRUSTED_SECONDS = 1
"""A connection used this recently is used again, since opening one costs more than a call."""


class DatabaseThreads:
    def __init__(self, count: int, name: str) -> None:
        self._threads = ThreadPoolExecutor(count, name, _give_way)
        self._own = threading.local()

    async def call(self, call: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._run, call)

    def _run(self, call: Callable[[], Result]) -> Result:
        if connection.errors_occurred or time.monotonic() > getattr(self._own, "trusted_until", 0):
            connection.close()
        try:
            return call()
        finally:
            self._own.trusted_until = time.monotonic() + TRUSTED_SECONDS


def _give_way() -> None:
    """On a full core, players wait a little to join, and nobody's tick waits for them."""
    # Elsewhere this would lower the whole process.
    if sys.platform == "linux":
        os.nice(NICENESS)
