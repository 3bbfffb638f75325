"""Keeps Python's garbage collector from stalling play.

A full collection visits every object of every socket, which takes a tenth of a second with a
thousand of them. So it runs only when garbage has really piled up. That is rare, because sockets
and rooms undo their own reference cycles, and a request's garbage goes while it is young.
"""

import asyncio
import gc
import sys
from collections.abc import Sized

YOUNG_OBJECTS, YOUNG_COLLECTIONS, NEVER = 2000, 5, 2**30
CHECK_SECONDS = 10

BLOCKS_PER_SOCKET = 1000
"""About three times what a player really needs."""

SPARE_BLOCKS = 200_000


class Collector:
    def __init__(self) -> None:
        # What start-up made lives for ever, so no collection need look at it again.
        gc.collect()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS, YOUNG_COLLECTIONS, NEVER)
        self._settled = sys.getallocatedblocks()

    async def tend(self, sockets: Sized) -> None:
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            self.collect_if_piled_up(len(sockets))

    def collect_if_piled_up(self, sockets: int) -> None:
        """The allowance shrinks as players go, so most collections fall in quiet hours."""
        allowance = sockets * BLOCKS_PER_SOCKET
        if sys.getallocatedblocks() > self._settled + allowance + SPARE_BLOCKS:
            gc.collect()
            self._settled = max(self._settled, sys.getallocatedblocks() - allowance)
