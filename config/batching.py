"""Reads and writes many sockets in bursts, which costs far less than one by one.

Waking the process, and going back and forth between Python and the kernel, each leave the
processor's caches cold. A burst pays for that once.
"""

import asyncio
import ctypes
import logging
import selectors
import time
from collections.abc import Callable, Iterator
from typing import Any

from games.rooms import instants
from games.rooms.instants import Instant
from games.rooms.play.clock import SLOT
from games.rules.units import SECOND

log = logging.getLogger(__name__)

READ_BYTES = 16_384

SLICE_SECONDS = 0.004
"""A long burst is handled in slices, and ticks and writes go between them."""

MOST_AWAITED = 200
"""Starting to wait costs the kernel a visit to each socket. More than this are seldom all quiet."""

Receive = Callable[[bytes], None]

# `socket.send` lets go of the interpreter's lock. A thread that is drawing a page then keeps it
# for a whole turn, once for every frame sent. These sockets never block, so these calls hold on.
_libc = ctypes.PyDLL(None)
send: Callable[[int, bytes, int, int], int] = _libc.send
"""Takes a descriptor, data, its length and flags. Returns how many bytes went, or -1."""


class Reads:
    """A message that comes alone is read at once. While they keep coming, they are read as each of
    the scheduler's slots begins, when the process is waking anyway.
    """

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._selector = loop, selectors.DefaultSelector()
        self._buffer: Any = ctypes.create_string_buffer(READ_BYTES)
        self._await_news()

    def watch(self, descriptor: int, receive: Receive) -> None:
        """`receive` is given nothing when the socket has ended or failed."""
        self._selector.register(descriptor, selectors.EVENT_READ, receive)

    def forget(self, descriptor: int) -> None:
        self._selector.unregister(descriptor)

    def _await_news(self) -> None:
        self._loop.add_reader(self._selector.fileno(), self._wake)

    def _wake(self) -> None:
        self._loop.remove_reader(self._selector.fileno())
        self._read_all()

    def _read_all(self) -> None:
        recv, buffer = _libc.recv, self._buffer
        burst = [
            (key.data, buffer[: max(recv(key.fd, buffer, READ_BYTES, 0), 0)])
            for key, _ in self._selector.select(0)
        ]
        if burst or len(self._selector.get_map()) > MOST_AWAITED:
            self._hand_out(iter(burst), (instants.now() // SLOT + 1) * SLOT)
        else:
            self._await_news()

    def _hand_out(self, burst: Iterator[tuple[Receive, bytes]], next_burst: Instant) -> None:
        stop_at = time.monotonic() + SLICE_SECONDS
        for receive, data in burst:
            try:
                receive(data)
            except Exception:
                log.exception("A socket's message could not be handled")
            if time.monotonic() > stop_at:
                self._loop.call_soon(self._hand_out, burst, next_burst)
                return
        self._loop.call_later((next_burst - instants.now()) / SECOND, self._read_all)


class Writes:
    """Whatever one turn of the loop sends goes out together at its end."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._flushes: list[Callable[[], None]] = []

    def soon(self, flush: Callable[[], None]) -> None:
        if not self._flushes:
            self._loop.call_soon(self._flush_all)
        self._flushes.append(flush)

    def _flush_all(self) -> None:
        flushes, self._flushes = self._flushes, []
        for flush in flushes:
            flush()
