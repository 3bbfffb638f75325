"""Where a player stands on a ladder: one interface, over SQL or Redis."""

from functools import cache

from django.conf import settings

from leaderboard.ranks.index import RankIndex
from leaderboard.ranks.sorted_sets import RedisRanks
from leaderboard.ranks.sql import SqlRanks


def rank_index() -> RankIndex:
    return _index_at(settings.REDIS_URL)


@cache
def _index_at(redis_url: str) -> RankIndex:
    return RedisRanks(redis_url) if redis_url else SqlRanks()
