"""The cache behind rate limits, which must neither stop sign-in nor lapse when Redis does."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache, RedisCacheClient

from games.players.outage import Outage

_outage = Outage("Each worker keeps its own rate limits")
_local = LocMemCache("while-redis-is-away", {"OPTIONS": {"MAX_ENTRIES": 20_000}})


def _or_local(name: str) -> Callable[..., Any]:
    def method(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        return _outage.ask(
            partial(getattr(RedisCache, name), self, *args, **kwargs),
            partial(getattr(_local, name), *args, **kwargs),
        )

    return method


class RedisOrLocalCache(RedisCache):
    _cache: RedisCacheClient
    _clients: ClassVar[dict[str, RedisCacheClient]] = {}

    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        # Under ASGI each request gets a cache object, which would each connect to Redis anew.
        self._cache = self._clients.setdefault(server, self._cache)

    add = _or_local("add")
    get = _or_local("get")
    set = _or_local("set")
    incr = _or_local("incr")
    delete = _or_local("delete")
