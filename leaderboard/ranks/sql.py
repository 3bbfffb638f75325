"""Ranks counted along the entries' index, from whichever end is nearer."""

from functools import lru_cache
from typing import Final

from games import statements
from leaderboard.models import Entry, Ladder

_COUNT: Final = "SELECT COUNT(*) FROM leaderboard_entry WHERE ladder_id = %(ladder)s"
_EQUALS: Final = f"{_COUNT} AND merit = %(merit)s AND (achieved_at, player_id)"

# Two counts, because each is one range of the index and their union is not.
_FROM_THE_TOP: Final = f"""
    SELECT 1 + ({_COUNT} AND merit > %(merit)s) + ({_EQUALS} < (%(at)s, %(player)s))"""
_FROM_THE_BOTTOM: Final = f"""
    SELECT 1 + size - ({_COUNT} AND merit < %(merit)s) - ({_EQUALS} >= (%(at)s, %(player)s))
    FROM leaderboard_ladder WHERE id = %(ladder)s"""

SHORT_LADDER: Final = 1000
MIDDLE_LASTS: Final = 1000
"""In changes to a ladder. Its middle only picks the shorter count, so an old one does no harm."""


@lru_cache(maxsize=1024)
def _middle_merit(ladder: Ladder, age: int) -> int:
    merits = ladder.entries.order_by("-merit").values_list("merit", flat=True)
    return merits[ladder.size // 2 :].first() or 0


class SqlRanks:
    def rank(self, ladder: Ladder, entry: Entry) -> int:
        age = ladder.version // MIDDLE_LASTS
        is_low = ladder.size > SHORT_LADDER and entry.merit < _middle_merit(ladder, age)
        [(rank,)] = statements.fetch(
            _FROM_THE_BOTTOM if is_low else _FROM_THE_TOP,
            ladder=ladder.pk,
            merit=entry.merit,
            at=entry.achieved_at,
            player=entry.player_id,
        )
        return int(rank)

    def players(self, ladder: Ladder, skip: int, count: int) -> list[int]:
        ordered = Entry.objects.filter(ladder=ladder).order_by(*Entry.ORDER)
        return list(ordered.values_list("player_id", flat=True)[skip : skip + count])

    def forget(self, ladder: Ladder, player_id: int) -> None:
        pass
