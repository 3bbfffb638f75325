"""The room store that any number of processes share. Its atomic steps are in rooms.lua."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import Any, Literal

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from games.rooms.instants import Instant
from games.rooms.protocol import MatchId
from games.rooms.store.contract import (
    DELETION_REMEMBERED,
    RECHECK,
    Claimed,
    OwnedBy,
    Receipt,
    StoreAway,
    Token,
    Write,
)
from games.rules.units import Millis

PREFIX = "blockyard:"
STEPS = (files(__package__) / "rooms.lua").read_text()


@contextmanager
def _reaching() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        raise StoreAway(str(error)) from error


class RedisStore:
    def __init__(self, url: str) -> None:
        # No retries: a write that timed out may have landed, and a journal must not repeat.
        self._redis: Any = Redis.from_url(
            url, socket_timeout=2, socket_connect_timeout=2, retry=Retry(NoBackoff(), 0)
        )
        self._steps = {
            name: self._redis.register_script(f"{STEPS}\nreturn {name}()")
            for name in ("write", "create", "claim", "reclaim", "take_due")
        }

    @_reaching()
    def open_lease(self, token: Token, length: Millis) -> None:
        self._redis.set(f"{PREFIX}lease:{token}", 1, px=length)

    @_reaching()
    def close_lease(self, token: Token) -> None:
        self._redis.delete(f"{PREFIX}lease:{token}")

    def write(
        self,
        token: Token,
        length: Millis,
        writes: Sequence[Write],
        now: Instant,
        watch: Sequence[Token] = (),
    ) -> Receipt:
        values: list[object] = [token, length, len(watch), *watch]
        for write in writes:
            values += _arguments(write)
        lost, lapsed = self._run("write", now, values)
        return Receipt(_texts(lost), _texts(lapsed))

    def create(self, first: Write, now: Instant) -> bool:
        return bool(self._run("create", now, _arguments(first)))

    def claim(
        self, code: str, token: Token, now: Instant, want: Literal["ask", "take", "make"]
    ) -> Claimed | OwnedBy | None:
        match self._run("claim", now, [token, code, want]):
            case [epoch, snapshot, journal]:
                return Claimed(epoch, snapshot or None, journal)
            case [owner]:
                return OwnedBy(owner.decode())
        return None

    def reclaim(self, epochs: dict[str, int], token: Token, now: Instant) -> list[str]:
        pairs = [value for pair in epochs.items() for value in pair]
        return _texts(self._run("reclaim", now, [token, *pairs]))

    @_reaching()
    def exists(self, code: str) -> bool:
        return self._redis.zscore(f"{PREFIX}due", code) is not None

    @_reaching()
    def snapshots(self) -> list[bytes]:
        together = self._redis.pipeline(transaction=False)
        for code in _texts(self._redis.zrange(f"{PREFIX}due", 0, -1)):
            together.hget(f"{PREFIX}room:{code}", "snapshot")
        return [snapshot for snapshot in together.execute() if snapshot]

    @_reaching()
    def listings(self, *, public_only: bool) -> list[bytes]:
        return list(self._redis.hvals(PREFIX + ("public" if public_only else "listed")))

    def take_due_rooms(self, now: Instant, most: int) -> list[str]:
        return _texts(self._run("take_due", now, [most]))

    @_reaching()
    def endings_before(self, instant: Instant, most: int) -> list[bytes]:
        matches = self._redis.zrangebyscore(f"{PREFIX}ended-at", 0, instant, 0, most)
        found = self._redis.hmget(f"{PREFIX}endings", matches) if matches else []
        return [ending for ending in found if ending]

    @_reaching()
    def replay(self, match: MatchId) -> list[bytes]:
        chunks = self._redis.hgetall(f"{PREFIX}replay:{match}")
        return [chunks[number] for number in sorted(chunks, key=int)]

    @_reaching()
    def forget(self, match: MatchId) -> None:
        together = self._redis.pipeline()
        together.delete(f"{PREFIX}replay:{match}")
        together.hdel(f"{PREFIX}endings", match)
        together.zrem(f"{PREFIX}ended-at", match)
        together.execute()

    @_reaching()
    def _run(self, step: str, now: Instant, values: Sequence[Any]) -> Any:
        return self._steps[step](args=[now, now + RECHECK, DELETION_REMEMBERED, *values])


def _arguments(write: Write) -> list[object]:
    if write.journal:
        return [write.code, write.journal]
    values: list[object] = [write.code, b"", write.snapshot, write.listing, int(write.public)]
    values += [write.then, write.due_at]
    for rows in (write.chunks, write.endings):
        values += [len(rows), *(value for row in rows for value in row)]
    return values


def _texts(values: list[bytes]) -> list[str]:
    return [value.decode() for value in values]
