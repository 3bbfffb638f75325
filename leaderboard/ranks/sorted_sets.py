"""Ranks from Redis sorted sets, which are copies of ladders that readers keep up to date.

A copy knows the ladder version that it has reached, and a reader first adds the entries written
since. A wiped copy is thus only one that is far behind. It gains a batch on each read, and SQL
answers until it has caught up, as it does while Redis is away.
"""

from datetime import datetime
from typing import Any, Final

import redis

from games import statements
from games.players.outage import Outage
from leaderboard.models import Entry, Ladder
from leaderboard.ranks.sql import SqlRanks

BATCH: Final = 2000
TIMEOUT_SECONDS: Final = 0.5
KEPT_SECONDS: Final = 7 * 24 * 60 * 60

# KEYS: the set, and a hash of each player's member in it. ARGV: the version to add to, the version
# reached, how long to keep both keys, then a player, a score and a member for each entry.
_ADD: Final = """
if (redis.call('HGET', KEYS[2], 'version') or '0') ~= ARGV[1] then return end
if ARGV[1] == '0' then redis.call('UNLINK', KEYS[1]) end
for i = 4, #ARGV, 3 do
  local old = redis.call('HGET', KEYS[2], ARGV[i])
  if old then redis.call('ZREM', KEYS[1], old) end
  redis.call('ZADD', KEYS[1], ARGV[i + 1], ARGV[i + 2])
  redis.call('HSET', KEYS[2], ARGV[i], ARGV[i + 2])
end
redis.call('HSET', KEYS[2], 'version', ARGV[2])
redis.call('EXPIRE', KEYS[1], ARGV[3])
redis.call('EXPIRE', KEYS[2], ARGV[3])
"""
_REMOVE: Final = """
local old = redis.call('HGET', KEYS[2], ARGV[1])
if old then redis.call('ZREM', KEYS[1], old) redis.call('HDEL', KEYS[2], ARGV[1]) end
"""
# ARGV: a command, and what follows its key. The answer comes with the copy's version and size.
_ASK: Final = """
local version = tonumber(redis.call('HGET', KEYS[2], 'version') or '0')
return {version, redis.call('ZCARD', KEYS[1]), redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))}
"""
_NEWER: Final = """
    SELECT version, player_id, merit, achieved_at FROM leaderboard_entry
    WHERE ladder_id = %(ladder)s AND version > %(since)s ORDER BY version LIMIT %(batch)s"""


class RedisRanks:
    def __init__(self, url: str) -> None:
        self._redis: Any = redis.Redis.from_url(
            url, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS
        )
        self._add = self._redis.register_script(_ADD)
        self._remove = self._redis.register_script(_REMOVE)
        self._ask = self._redis.register_script(_ASK)
        self._sql = SqlRanks()
        self._outage = Outage("Ranks come from SQL")

    def rank(self, ladder: Ladder, entry: Entry) -> int:
        member = _member(entry.player_id, entry.achieved_at)
        above: int | None = self._read(ladder, "ZRANK", member)
        return self._sql.rank(ladder, entry) if above is None else above + 1

    def players(self, ladder: Ladder, skip: int, count: int) -> list[int]:
        if members := self._read(ladder, "ZRANGE", skip, skip + count - 1):
            return [int(member.partition(b":")[2]) for member in members]
        return self._sql.players(ladder, skip, count)

    def forget(self, ladder: Ladder, player_id: int) -> None:
        self._outage.ask(lambda: self._remove(_keys(ladder), [player_id]), lambda: None)

    def _read(self, ladder: Ladder, *question: int | str) -> Any:
        """Run a command on the ladder's set, or give None if the set cannot be relied on."""
        return self._outage.ask(lambda: self._from_copy(ladder, question), lambda: None)

    def _from_copy(self, ladder: Ladder, question: tuple[int | str, ...]) -> Any:
        version, size, answer = self._ask(_keys(ladder), question)
        if version < ladder.version:
            self._add_batch(ladder, version)
            version, size, answer = self._ask(_keys(ladder), question)
            if version < ladder.version:
                return None
        if version > ladder.version:
            ladder.refresh_from_db(fields=["version", "size"])
        # The copy has every entry, so the wrong size means that it missed a deletion. A version
        # that SQL has never reached means that SQL was restored from a backup.
        if version > ladder.version or (version == ladder.version and size != ladder.size):
            self._redis.unlink(*_keys(ladder))
            return None
        return answer

    def _add_batch(self, ladder: Ladder, since: int) -> None:
        rows = statements.fetch(_NEWER, ladder=ladder.pk, since=since, batch=BATCH)
        last = rows[-1][0] if rows else since
        arguments: list[int | str] = [since, last, KEPT_SECONDS]
        if len(rows) < BATCH:
            arguments[1] = max(last, ladder.version)
        for _, player_id, merit, achieved_at in rows:
            arguments += [player_id, -merit, _member(player_id, achieved_at)]
        self._add(_keys(ladder), arguments)


def _keys(ladder: Ladder) -> list[str]:
    return [f"ranks:{ladder.token.hex}", f"ranks:{ladder.token.hex}:members"]


def _member(player_id: int, achieved_at: datetime) -> str:
    """Redis orders equal scores by their members' bytes, so the earlier one comes first."""
    return f"{achieved_at:%Y%m%d%H%M%S%f}:{player_id:012}"
