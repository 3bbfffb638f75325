"""Runs Movers on the two other servers, and loads them as `Crowd` loads ours."""

import asyncio
import json
import os
import random
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import Request, urlopen

from picows import WSListener, WSMsgType, ws_connect

from tests.bench.cores import Meter, on_server_core
from tests.bench.hands import STEERING_SECONDS
from tests.services import ROOT, RedisServer, Service

COLYSEUS = Path(__file__).parent / "colyseus"
# Colyseus's wire format: an answer to its greeting, and a room message of type "i".
JOINED, STEER = b"\x0a", b"\x0d\xa1i"


class Listening(Service):
    def answers(self):
        socket.create_connection(("127.0.0.1", self.port)).close()
        return True


class Colyseus(Listening):
    def start(self):
        if not (COLYSEUS / "node_modules").exists():
            install = ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund", "--silent"]
            subprocess.run(install, cwd=COLYSEUS, check=True)
        env = os.environ | {"NODE_ENV": "production"}
        return self.launch(["node", "server.js", self.port], cwd=COLYSEUS, env=env)

    def path_for(self, player):
        address = f"http://127.0.0.1:{self.port}/matchmake/joinOrCreate/movers"
        with urlopen(Request(address, b"{}", {"Content-Type": "application/json"})) as answer:
            seat = json.load(answer)
        return "{processId}/{roomId}?sessionId={sessionId}".format(**seat)


class UsualChannels(Listening):
    def __init__(self, redis):
        super().__init__()
        self.redis = redis

    def start(self):
        daphne = [sys.executable, "-m", "daphne", "-v0", "-b", "127.0.0.1", "-p", self.port]
        env = os.environ | {"REDIS_URL": self.redis.url}
        application = "tests.bench.movers.usual_channels:application"
        return self.launch([*daphne, application], cwd=ROOT, env=env)

    def path_for(self, player):
        return f"room-{player // 4}"


class Steerer(WSListener):
    def __init__(self, greeting):
        super().__init__()
        self.frames, self._greeting = 0, greeting

    def on_ws_frame(self, transport, frame):
        self.frames += 1
        if self.frames == 1:
            if self._greeting:
                transport.send(WSMsgType.BINARY, self._greeting)
            self._steer_after(random.uniform(0, STEERING_SECONDS), transport)

    def _steer_after(self, seconds, transport):
        self.timer = asyncio.get_running_loop().call_later(seconds, self._steer, transport)

    def _steer(self, transport):
        transport.send(WSMsgType.BINARY, STEER + bytes([random.randrange(4)]))
        self._steer_after(STEERING_SECONDS, transport)


async def _load(server, services, players, seconds, greeting=b""):
    connections = []
    for player in range(players):
        path = await asyncio.to_thread(server.path_for, player)
        address = f"ws://127.0.0.1:{server.port}/{path}"
        connections.append(await ws_connect(lambda: Steerer(greeting), address))
    await asyncio.sleep(3)
    meter, before = Meter(services), sum(steerer.frames for _, steerer in connections)
    await asyncio.sleep(seconds)
    figures = meter.per_frame(sum(steerer.frames for _, steerer in connections) - before, players)
    for transport, steerer in connections:
        steerer.timer.cancel()
        transport.disconnect(graceful=False)
    return figures


async def on_colyseus(players, seconds):
    with Colyseus() as server:
        return await _load(server, on_server_core(server), players, seconds, JOINED)


async def on_usual_channels(players, seconds):
    with RedisServer() as redis, UsualChannels(redis) as server:
        figures = await _load(server, on_server_core(server, redis), players, seconds)
        # Its rooms' tasks never end, and it has nothing to save.
        server.kill()
        return figures
