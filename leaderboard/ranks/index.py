from typing import Protocol

from leaderboard.models import Entry, Ladder


class RankIndex(Protocol):
    """Orders a ladder's entries as `Entry.ORDER` does. SQL is the record, whatever answers."""

    def rank(self, ladder: Ladder, entry: Entry) -> int:
        """The entry's place, counted from one."""

    def players(self, ladder: Ladder, skip: int, count: int) -> list[int]:
        """The ids of up to `count` players in order, after the best `skip`."""

    def forget(self, ladder: Ladder, player_id: int) -> None:
        """An entry has been deleted. This saves work, and answers are right without it."""
