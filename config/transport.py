"""Everything that reaches inside Daphne, Autobahn and Twisted. tests/config/ holds it to them.

Daphne still accepts, upgrades and closes each socket, and handles whatever is unusual. A small
binary message goes straight between the socket and the room, which is most of the speed.
"""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import uvloop

# Daphne makes its loop when it is imported, and Twisted adopts that one.
asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())

from daphne.server import Server, twisted_loop  # noqa: E402
from daphne.ws_protocol import WebSocketProtocol  # noqa: E402
from twisted.internet import reactor as _reactor  # noqa: E402
from twisted.web.http import Request  # noqa: E402

from config.batching import Reads, Writes, send  # noqa: E402
from games.rooms.protocol import Close  # noqa: E402

reactor: Any = _reactor
loop: asyncio.AbstractEventLoop = twisted_loop
reads, writes = Reads(loop), Writes(loop)

OPEN, CLOSED = WebSocketProtocol.STATE_OPEN, WebSocketProtocol.STATE_CLOSED
WHOLE_BINARY, MASKED = 0x82, 0x80
LONGEST_SHORT, TWO_BYTE_LENGTH, EIGHT_BYTE_LENGTH = 125, 126, 127
SHORT_HEADERS = [bytes((WHOLE_BINARY, length)) for length in range(LONGEST_SHORT + 1)]
LONGEST_REASON_BYTES = 123


class Wire:
    """One open websocket."""

    __slots__ = ("_closing", "_descriptor", "_direct", "_protocol", "_receive", "_unsent")

    def __init__(self, protocol: Any) -> None:
        self._protocol = protocol
        self._closing = protocol.state != OPEN
        self._descriptor: int = -1 if self._closing else protocol.transport.fileno()
        self._direct = False
        """The socket is open, and neither Autobahn nor Twisted holds part of a frame."""
        self._unsent = b""

    def listen(self, receive: Callable[[bytes], None]) -> None:
        if not self._closing:
            self._receive = receive
            self._protocol.onMessage = self._on_message
            transport = self._protocol.transport
            transport.setTcpNoDelay(True)
            transport.stopReading()
            transport.stopReading = partial(self._stop_reading, transport)
            reads.watch(self._descriptor, self._take)

    def send(self, data: bytes) -> None:
        if not self._unsent:
            writes.soon(self._flush)
        length = len(data)
        if length <= LONGEST_SHORT:
            self._unsent += SHORT_HEADERS[length] + data
        elif length < 2**16:
            self._unsent += bytes((WHOLE_BINARY, TWO_BYTE_LENGTH)) + length.to_bytes(2) + data
        else:
            self._unsent += bytes((WHOLE_BINARY, EIGHT_BYTE_LENGTH)) + length.to_bytes(8) + data

    def close(self, code: Close, reason: str) -> None:
        if not self._closing:
            self._flush()
            self._closing, self._direct = True, False
            fitted = reason.encode()[:LONGEST_REASON_BYTES].decode(errors="ignore")
            self._protocol.sendClose(int(code), fitted)

    def _flush(self) -> None:
        frames, self._unsent = self._unsent, b""
        if self._direct or self._goes_direct():
            written = send(self._descriptor, frames, len(frames), 0)
            if written == len(frames):
                return
            # Twisted waits out a full buffer, and reports a broken socket.
            frames, self._direct = frames[max(written, 0) :], False
        if self._protocol.state == OPEN:
            self._protocol.transport.write(frames)

    def _goes_direct(self) -> bool:
        protocol = self._protocol
        if not self._closing and protocol.state == OPEN:
            reading = protocol.data or protocol.current_frame or protocol.inside_message
            writing = protocol.transport.dataBuffer or protocol.transport._tempDataLen
            self._direct = not (reading or writing)
        return self._direct

    def _stop_reading(self, transport: Any) -> None:
        """Twisted calls this before it closes the descriptor, which may then be reused."""
        del transport.stopReading
        reads.forget(self._descriptor)
        self._closing, self._direct, self._receive = True, False, _ignore

    def _on_message(self, payload: bytes, is_binary: bool) -> None:
        if not is_binary:
            self.close(Close.MALFORMED, "Messages are MessagePack, in binary frames.")
        elif not self._closing:
            self._receive(payload)

    def _take(self, data: bytes) -> None:
        if not data:
            if (transport := self._protocol.transport).connected:
                reactor._readOrWrite(transport, True)
            return
        while (self._direct or self._goes_direct()) and len(data) > 6 and data[0] == WHOLE_BINARY:
            length = data[1] - MASKED
            if not 0 < length <= LONGEST_SHORT or len(data) < 6 + length:
                break
            mask = int.from_bytes((data[2:6] * 32)[:length])
            payload = (int.from_bytes(data[6 : 6 + length]) ^ mask).to_bytes(length)
            data = data[6 + length :]
            self._receive(payload)
        if data:
            self._protocol.dataReceived(data)
            self._direct = False


def _ignore(data: bytes) -> None:
    pass


class _Daphne(Server):  # type: ignore[misc]
    """Also lets go of what it has finished with, for the reason given in collector.py."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._wired: dict[Any, dict[str, Any]] = {}
        """Connections kept from Daphne's rounds, which visit each one every second. Rooms ping."""

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] == "websocket":
            scope["take_wire"] = partial(self._take_wire, protocol)
            # The HTTP channel that the socket was upgraded from.
            protocol.transport.producer.requests.clear()
            protocol.transport.unregisterProducer()
        queue = super().create_application(protocol, scope)
        task = self.connections[protocol]["application_instance"]
        task.add_done_callback(partial(self._finished, protocol))
        return queue

    def protocol_disconnected(self, protocol: Any) -> None:
        self._give_back(protocol)
        super().protocol_disconnected(protocol)
        if isinstance(protocol, WebSocketProtocol) and protocol.state == CLOSED:
            protocol.onMessage = protocol.is_open = protocol.is_closed = None

    def _take_wire(self, protocol: Any) -> Wire:
        if protocol.state == OPEN:
            self._wired[protocol] = self.connections.pop(protocol)
        return Wire(protocol)

    def _give_back(self, protocol: Any) -> None:
        if protocol in self._wired:
            self.connections[protocol] = self._wired.pop(protocol)

    def _finished(self, protocol: Any, task: asyncio.Task[None]) -> None:
        self._give_back(protocol)
        if not task.cancelled() and task.exception() is None:
            self.connections.get(protocol, {}).pop("application_instance", None)


def _limit_request_bodies(most_bytes: int) -> None:
    """Daphne takes in a whole body, of any size, before Django sees the request."""
    keep_chunk: Any = Request.handleContentChunk

    def keep_or_refuse(request: Any, chunk: bytes) -> None:
        announced = int(request.getHeader(b"content-length") or 0)
        if max(announced, request.content.tell() + len(chunk)) <= most_bytes:
            keep_chunk(request, chunk)
        elif not request.channel.transport.disconnecting:
            text = f"A request holds {most_bytes // 2**20} MB at most.".encode()
            head = f"HTTP/1.1 413 Content Too Large\r\nContent-Length: {len(text)}\r\n\r\n"
            request.channel.transport.write(head.encode() + text)
            request.channel.transport.loseConnection()

    Request.handleContentChunk = keep_or_refuse  # type: ignore[method-assign]


def run_daphne(
    application: Any,
    descriptor: int,
    *,
    request_bytes: int,
    before_stopping: Callable[[], Awaitable[None]],
    stop_signals: tuple[int, ...],
) -> None:
    """Serve on a socket that is already listening, until a signal comes."""
    _limit_request_bodies(request_bytes)
    server = _Daphne(application, [f"fd:fileno={descriptor}"], signal_handlers=False)
    ports: list[Any] = []
    server.listen_success = ports.append
    stopping: list[asyncio.Task[None]] = []

    async def stop() -> None:
        # Not stopListening, which would shut the socket down for the workers that share it.
        for port in ports:
            port.stopReading()
        try:
            await before_stopping()
        finally:
            reactor.stop()

    def on_signal() -> None:
        if not stopping:
            stopping.append(loop.create_task(stop()))

    for number in stop_signals:
        loop.add_signal_handler(number, on_signal)
    server.run()
