"""A loopback TCP proxy that makes a connection slow, or lets it go dead."""

import asyncio
import random
import threading
import time
from contextlib import suppress


class Proxy:
    """`round_trip` is added in all, and varies by up to `jitter` either way. Order is kept."""

    def __init__(self, port, round_trip=0, jitter=0):
        self._port, self._delay, self._jitter = port, round_trip / 2000, jitter / 2000
        self._luck = random.Random(1)
        self._generation = 0
        self.dead = False
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._server = self._call(asyncio.start_server(self._join, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def go_dead(self):
        """Swallows traffic without closing anything. Connections open now never recover."""
        self.dead = True
        self._generation += 1

    def revive(self):
        self.dead = False
        self._generation += 1

    def close(self):
        self._call(self._shut())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _call(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _shut(self):
        self._server.close()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _join(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))
        writer.close()

    async def _carry(self, reader, writer):
        generation, on_the_way = self._generation, asyncio.Queue()

        async def deliver():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                if not data:
                    return writer.close()
                if generation == self._generation and not self.dead:
                    writer.write(data)

        delivery, data = asyncio.create_task(deliver()), True
        while data:
            try:
                data = await reader.read(65536)
            except OSError:
                data = b""
            delay = self._delay + self._luck.uniform(-self._jitter, self._jitter)
            on_the_way.put_nowait((time.monotonic() + delay, data))
        await delivery
