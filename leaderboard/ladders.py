"""A ladder's entries, with its size and version kept true. Write under `HouseRules.lock`."""

from datetime import datetime
from functools import partial
from typing import Final, NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q

from games import statements
from leaderboard import periods
from leaderboard.models import Board, Entry, Ladder
from leaderboard.ranks import rank_index

_READ: Final = """
    SELECT ladder.id, board_id, period, size, ladder.version, token, merit, achieved_at, result_id
    FROM leaderboard_ladder AS ladder
    LEFT JOIN leaderboard_entry ON ladder_id = ladder.id AND player_id = %(player)s
    WHERE board_id = (SELECT id FROM leaderboard_board WHERE key = %(board)s)
      AND period IN (%(today)s, %(week)s, %(all)s)"""
_NOTE_CHANGE: Final = """
    UPDATE leaderboard_ladder SET size = %(size)s, version = %(version)s WHERE id = %(id)s"""
_PUT: Final = """
    INSERT INTO leaderboard_entry (ladder_id, version, player_id, merit, achieved_at, result_id)
    VALUES (%(ladder)s, %(version)s, %(player)s, %(merit)s, %(achieved_at)s, %(result_id)s)
    ON CONFLICT (player_id, ladder_id) DO UPDATE SET version = excluded.version,
      merit = excluded.merit, achieved_at = excluded.achieved_at, result_id = excluded.result_id"""


class Best(NamedTuple):
    merit: int
    achieved_at: datetime
    result_id: int | None = None

    def beats(self, other: "Best | None") -> bool:
        """More merit does, and so does the same merit sooner."""
        return other is None or (self.merit, other.achieved_at) > (other.merit, self.achieved_at)


class Footing:
    """One player's entries on a board's current ladders, by `Period.key`."""

    def __init__(self, board: Board, player_id: int) -> None:
        self.board, self.player_id = board, player_id
        self.ladders: dict[str, Ladder] = {}
        self.bests: dict[str, Best] = {}
        keys = {period.id: period.key for period in periods.current()}
        rows = statements.fetch(_READ, board=board.key, player=player_id, **keys)
        for pk, board_id, period, size, version, token, *best in rows:
            self.ladders[period] = Ladder(
                id=pk,
                board_id=board_id,
                period=period,
                size=size,
                version=version,
                token=UUID(str(token)),
            )
            if best[0] is not None:
                self.bests[period] = Best._make(best)

    def rank(self, period: str) -> int | None:
        if period not in self.bests:
            return None
        entry = Entry(player_id=self.player_id, **self.bests[period]._asdict())
        return rank_index().rank(self.ladders[period], entry)

    def offer(self, run: Best) -> bool:
        """Put a run in each period that it falls in, wherever it is the player's best."""
        its_periods = (p.key for p in periods.of(self.board) if p.start <= run.achieved_at < p.end)
        return self.place({key: run for key in its_periods if run.beats(self.bests.get(key))})

    def place(self, bests: dict[str, Best | None]) -> bool:
        """Set or remove the entry in each period, and say whether anything changed."""
        changes = {key: best for key, best in bests.items() if best != self.bests.get(key)}
        puts = []
        for key, best in changes.items():
            if key not in self.ladders:
                self.ladders[key] = Ladder.objects.create(board=self.board, period=key)
            ladder = self.ladders[key]
            if best is None:
                del self.bests[key]
                _delete(ladder, self.player_id)
            else:
                ladder.size += key not in self.bests
                self.bests[key] = best
                puts.append(_numbered(ladder, self.player_id, best))
        statements.run_for_each(_PUT, puts)
        _save([self.ladders[key] for key in changes])
        return bool(changes)


def withdraw(player_id: int) -> None:
    """Take a player off every ladder."""
    stood_on = list(Ladder.objects.filter(entries__player_id=player_id))
    for ladder in stood_on:
        _delete(ladder, player_id)
    _save(stood_on)


def touch(player_id: int) -> None:
    """Make open pages read the ladders that a player is on again."""
    Ladder.objects.filter(entries__player_id=player_id).update(version=F("version") + 1)


def replace(board: Board, period: str, who: Q, bests: dict[int, Best]) -> None:
    """Give a ladder these entries, by player, in place of all that match `who`."""
    ladder, _ = Ladder.objects.get_or_create(board=board, period=period)
    ladder.entries.filter(who).delete()
    ladder.version += 1
    statements.run_for_each(_PUT, (_numbered(ladder, *entry) for entry in bests.items()))
    ladder.size = ladder.entries.count()
    _save([ladder])


def _numbered(ladder: Ladder, player_id: int, best: Best) -> dict[str, object]:
    """An entry to put, under the ladder's next version."""
    ladder.version += 1
    return {"ladder": ladder.pk, "version": ladder.version, "player": player_id} | best._asdict()


def _delete(ladder: Ladder, player_id: int) -> None:
    ladder.size -= 1
    ladder.version += 1
    Entry.objects.filter(ladder=ladder, player_id=player_id).delete()
    transaction.on_commit(partial(rank_index().forget, ladder, player_id))


def _save(changed: list[Ladder]) -> None:
    statements.run_for_each(
        _NOTE_CHANGE, ({"id": one.pk, "size": one.size, "version": one.version} for one in changed)
    )
