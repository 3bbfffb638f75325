"""Ranks counted along the entries' index."""

from django.db.models import Q

from leaderboard.models import Entry, Ladder


class SqlRanks:
    def rank(self, ladder: Ladder, entry: Entry) -> int:
        entries = Entry.objects.filter(ladder=ladder)
        sooner = Q(achieved_at__lt=entry.achieved_at) | Q(
            achieved_at=entry.achieved_at, player_id__lt=entry.player_id
        )
        # Two counts, because each is one range of the index and their union is not.
        better = entries.filter(merit__gt=entry.merit).count()
        return 1 + better + entries.filter(sooner, merit=entry.merit).count()

    def players(self, ladder: Ladder, skip: int, count: int) -> list[int]:
        ordered = Entry.objects.filter(ladder=ladder).order_by(*Entry.ORDER)
        return list(ordered.values_list("player_id", flat=True)[skip : skip + count])

    def forget(self, ladder: Ladder, player_id: int) -> None:
        pass
