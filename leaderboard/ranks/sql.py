"""Ranks counted along the entries' index."""

from typing import Final

from leaderboard import statements
from leaderboard.models import Entry, Ladder

# Two counts, because each is one range of the index and their union is not.
_RANK: Final = """
    SELECT 1
      + (SELECT COUNT(*) FROM leaderboard_entry WHERE ladder_id = %(ladder)s AND merit > %(merit)s)
      + (SELECT COUNT(*) FROM leaderboard_entry WHERE ladder_id = %(ladder)s AND merit = %(merit)s
           AND (achieved_at, player_id) < (%(at)s, %(player)s))"""


class SqlRanks:
    def rank(self, ladder: Ladder, entry: Entry) -> int:
        [(rank,)] = statements.fetch(
            _RANK, ladder=ladder.pk, merit=entry.merit, at=entry.achieved_at, player=entry.player_id
        )
        return int(rank)

    def players(self, ladder: Ladder, skip: int, count: int) -> list[int]:
        ordered = Entry.objects.filter(ladder=ladder).order_by(*Entry.ORDER)
        return list(ordered.values_list("player_id", flat=True)[skip : skip + count])

    def forget(self, ladder: Ladder, player_id: int) -> None:
        pass
