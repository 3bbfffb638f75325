"""A server that echoes through a `Wire`, for test_transport.py."""

import gc
import signal
import sys

from config import transport
from games.rooms.protocol import Close


async def echo(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    wire = scope["take_wire"]()

    def answer(data):
        if data == b"close":
            wire.close(Close.LEFT, "é" * 100)
        elif data == b"count":
            wire.send(b"%d" % sum(type(each) is transport.Wire for each in gc.get_objects()))
        elif data == b"burst":
            for index in range(240):
                wire.send(bytes([index]) * (70_000, 5, 60_000, 200)[index % 4])
        else:
            wire.send(data)

    wire.listen(answer)
    await receive()


async def nothing():
    pass


if __name__ == "__main__":
    gc.disable()
    transport.run_daphne(
        echo,
        int(sys.argv[1]),
        request_bytes=1000,
        before_stopping=nothing,
        stop_signals=(signal.SIGTERM,),
    )
