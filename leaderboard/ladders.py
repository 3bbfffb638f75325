"""Writing a ladder's entries, with its size and version kept true. Hold `HouseRules.lock`."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from django.db import transaction
from django.db.models import F

from leaderboard.models import Board, Entry, Ladder
from leaderboard.ranks import rank_index


class Best(NamedTuple):
    merit: int
    achieved_at: datetime
    result_id: int | None = None


def place(board: Board, player_id: int, bests: dict[str, Best | None]) -> bool:
    """Set or remove a player's entry in each period, and say whether anything changed."""
    ladders = {ladder.period: ladder for ladder in board.ladders.filter(period__in=bests)}
    held = Entry.objects.filter(player_id=player_id, ladder__in=ladders.values())
    entries = {entry.ladder_id: entry for entry in held}
    changed = False
    for period, best in bests.items():
        ladder = ladders.get(period)
        entry = entries.get(ladder.pk) if ladder else None
        if best == (entry and Best(entry.merit, entry.achieved_at, entry.result_id)):
            continue
        changed = True
        ladder = ladder or Ladder.objects.create(board=board, period=period)
        if best:
            _put(ladder, entry or Entry(ladder=ladder, player_id=player_id), best)
        elif entry:
            _drop(ladder, entry)
    return changed


def withdraw(player_id: int) -> None:
    """Take a player off every ladder."""
    for entry in Entry.objects.filter(player_id=player_id).select_related("ladder"):
        _drop(entry.ladder, entry)


def touch(player_id: int) -> None:
    """Make open pages read the ladders that a player is on again."""
    Ladder.objects.filter(entries__player_id=player_id).update(version=F("version") + 1)


def replace(board: Board, period: str, bests: dict[int, Best]) -> None:
    """Give a ladder exactly these entries, by player."""
    ladder, _ = Ladder.objects.get_or_create(board=board, period=period)
    ladder.entries.all().delete()
    entries = [
        Entry(ladder=ladder, player_id=player_id, version=version, **best._asdict())
        for version, (player_id, best) in enumerate(bests.items(), ladder.version + 1)
    ]
    Entry.objects.bulk_create(entries, batch_size=2000)
    ladder.size = len(entries)
    ladder.version += len(entries) + 1
    ladder.save(update_fields=["size", "version"])


def _put(ladder: Ladder, entry: Entry, best: Best) -> None:
    _note_change(ladder, growth=0 if entry.pk else 1)
    entry.merit, entry.achieved_at, entry.result_id = best
    entry.version = ladder.version
    entry.save()


def _drop(ladder: Ladder, entry: Entry) -> None:
    _note_change(ladder, growth=-1)
    entry.delete()
    transaction.on_commit(partial(rank_index().forget, ladder, entry.player_id))


def _note_change(ladder: Ladder, growth: int) -> None:
    ladder.size += growth
    ladder.version += 1
    ladder.save(update_fields=["size", "version"])
