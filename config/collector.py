"""Keeps Python's garbage collector from stalling play.

A full collection visits every object of every socket, which takes a tenth of a second with a
thousand of them. So it runs only when garbage has really piled up. Sockets, rooms and requests
undo their own reference cycles, so that little does.
"""

import asyncio
import gc
import sys
from collections.abc import Sized
from itertools import count

YOUNG_SECONDS = 0.1
"""Python counts allocations less frees, so in steady play it would let the young grow huge."""

YOUNG_OBJECTS, NEVER = 10_000, 2**30
OLD_EVERY = 100

BLOCKS_PER_SOCKET = 1000
"""About three times what a player really needs."""

SPARE_BLOCKS = 200_000


class Collector:
    def __init__(self) -> None:
        # What start-up made lives for ever, so no collection need look at it again.
        gc.collect()
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS, NEVER, NEVER)
        self._settled = sys.getallocatedblocks()

    async def tend(self, sockets: Sized) -> None:
        for turn in count(1):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
            if turn % OLD_EVERY == 0:
                self.collect_if_piled_up(len(sockets))

    def collect_if_piled_up(self, sockets: int) -> None:
        """The allowance shrinks as players go, so most collections fall in quiet hours."""
        allowance = sockets * BLOCKS_PER_SOCKET
        if sys.getallocatedblocks() > self._settled + allowance + SPARE_BLOCKS:
            gc.collect()
            self._settled = max(self._settled, sys.getallocatedblocks() - allowance)
