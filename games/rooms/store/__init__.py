"""Where rooms are kept, so that they outlive the process that runs them."""

from functools import cache

from django.conf import settings

from games.rooms.store.contract import RoomStore
from games.rooms.store.in_redis import RedisStore
from games.rooms.store.in_sqlite import SqliteStore


@cache
def room_store() -> RoomStore:
    if settings.REDIS_URL:
        return RedisStore(settings.REDIS_URL)
    return SqliteStore(settings.DATA_DIR / "rooms.sqlite3")
