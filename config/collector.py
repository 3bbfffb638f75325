"""Keeps Python's garbage collector from stalling play.

Sockets, rooms and rules make no reference cycles, or undo their own, so collecting among their
objects would take a tenth of the core to find nothing. Pages do make them, so a collection follows
each page and looks at nothing older than it.

A full collection visits everything, which takes 70 ms and a tenth of a second more for each
thousand sockets. So it runs only when garbage has really piled up.
"""

import asyncio
import gc
import sys
from collections.abc import Sized
from itertools import count
from typing import Any

from config.edge import Application, Scope

YOUNG_SECONDS = 0.1
"""While pages keep overlapping, this is how often their garbage is collected."""

LETTING_GO_SECONDS = 0.005
"""The thread that drew a page, and the loop, hold on to it for a moment after it has gone out."""

OLD_EVERY = 100

BLOCKS_PER_SOCKET = 1000
"""About three times what a player really needs."""

SPARE_BLOCKS = 200_000


class Collector:
    def __init__(self) -> None:
        gc.collect()
        gc.disable()
        self._settled = sys.getallocatedblocks()
        self._pages = 0

    def following(self, pages: Application) -> Application:
        async def draw_and_collect(scope: Scope, receive: Any, send: Any) -> None:
            if not self._pages:
                gc.freeze()
            self._pages += 1
            try:
                await pages(scope, receive, send)
            finally:
                asyncio.get_running_loop().call_later(LETTING_GO_SECONDS, self._page_gone)

        return draw_and_collect

    def _page_gone(self) -> None:
        self._pages -= 1
        if not self._pages:
            gc.collect(1)

    async def tend(self, sockets: Sized) -> None:
        for turn in count(1):
            await asyncio.sleep(YOUNG_SECONDS)
            if self._pages:
                gc.collect(1)
            if turn % OLD_EVERY == 0:
                self.collect_if_piled_up(len(sockets))

    def collect_if_piled_up(self, sockets: int) -> None:
        """The allowance shrinks as players go, so most collections fall in quiet hours."""
        allowance = sockets * BLOCKS_PER_SOCKET
        if sys.getallocatedblocks() > self._settled + allowance + SPARE_BLOCKS:
            gc.unfreeze()
            gc.collect()
            self._settled = max(self._settled, sys.getallocatedblocks() - allowance)
