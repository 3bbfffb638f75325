"""Movers as Channels' tutorial would lead one to build it: a task for each room, which sends its
state to the room's group on every tick. It validates nothing and stores nothing."""

import asyncio
import os
import time
from itertools import count

from channels.generic.websocket import AsyncJsonWebsocketConsumer
from django.conf import settings

from games.rules.contract import Setup
from games.rules.units import SECOND, TICK
from tests.bench.movers.game import MOVERS

# With redis-py's own timeout and pool size, this layer fails under any load.
REDIS = {"address": os.environ["REDIS_URL"], "socket_timeout": 15, "max_connections": 10_000}
settings.configure(
    CHANNEL_LAYERS={
        "default": {
            "BACKEND": "channels_redis.core.RedisChannelLayer",
            "CONFIG": {"hosts": [REDIS]},
        }
    }
)


class Room:
    def __init__(self, name, layer):
        self.field, self.seats = MOVERS.start(Setup(MOVERS.modes[0], None, 4, "")), count()
        self.task = asyncio.create_task(self.run(name, layer))

    async def run(self, name, layer):
        field, due = self.field, time.monotonic()
        while True:
            MOVERS.advance(field, 0)
            state = {"tick": field.tick, "dots": field.dots, "headings": field.headings}
            await layer.group_send(name, {"type": "tick", "state": state})
            due += TICK / SECOND
            await asyncio.sleep(due - time.monotonic())


class Consumer(AsyncJsonWebsocketConsumer):
    rooms = {}

    async def connect(self):
        name = self.scope["path"].strip("/")
        self.room = self.rooms[name] = self.rooms.get(name) or Room(name, self.channel_layer)
        self.seat = next(self.room.seats)
        await self.channel_layer.group_add(name, self.channel_name)
        await self.accept()

    async def receive(self, bytes_data):
        self.room.field.headings[self.seat] = bytes_data[-1]

    async def tick(self, event):
        await self.send_json(event["state"])


application = Consumer.as_asgi()
