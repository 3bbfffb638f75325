"""Reads a page of a board, in the same few queries however many rows it has."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import starmap
from math import ceil
from typing import Final, NamedTuple

from games import statements
from games.statements import any_of
from leaderboard import boards, overall
from leaderboard.ladders import Footing
from leaderboard.models import Board, Ladder
from leaderboard.periods import Period
from leaderboard.ranks import rank_index

PAGE_SIZE: Final = 20
NEIGHBOURS: Final = 2
NOBODY: Final = 0

_ROWS: Final = """
    SELECT entry.merit, entry.player_id, username, is_guest, achieved_at,
      COALESCE(score, entry.merit), tiebreak, match_id, seat
    FROM leaderboard_entry AS entry
    JOIN players_player AS player ON player.id = entry.player_id
    LEFT JOIN leaderboard_result AS result ON result.id = entry.result_id
    WHERE ladder_id = %(ladder)s AND entry.player_id IN ({players})"""
_SCORES: Final = """
    SELECT entry.player_id, ladder_id, score FROM leaderboard_entry AS entry
    JOIN leaderboard_result AS result ON result.id = entry.result_id
    WHERE ladder_id IN ({ladders}) AND entry.player_id IN ({players})"""
_LADDERS: Final = """
    SELECT ladder.id, key, game FROM leaderboard_board AS board
    JOIN leaderboard_ladder AS ladder ON board_id = board.id AND period = %(period)s
    WHERE level = '' AND kind = 'scores' """


class Row(NamedTuple):
    merit: int
    player_id: int
    name: str
    guest: bool
    achieved_at: datetime
    score: int
    tiebreak: int | None
    match_id: str | None
    seat: int | None
    rank: int = 0


@dataclass(frozen=True, slots=True)
class Table:
    version: int = 0
    size: int = 0
    page: int = 1
    page_size: int = PAGE_SIZE
    rows: list[Row] = field(default_factory=list)
    around: list[Row] = field(default_factory=list)
    """The viewer's own row between their neighbours', whichever page those are on."""

    @property
    def pages(self) -> int:
        return max(1, ceil(self.size / self.page_size))


def read(
    board: Board,
    period: Period,
    *,
    viewer_id: int | None = None,
    among: list[int] | None = None,
    page: int = 1,
    page_size: int = PAGE_SIZE,
) -> Table:
    """`among` narrows the board to a few players, who are then ranked against each other alone."""
    footing = Footing(board, viewer_id or NOBODY)
    ladder = footing.ladders.get(period.key)
    if ladder is None:
        return Table(page=page, page_size=page_size)
    skip = (page - 1) * page_size
    if among is None:
        size = ladder.size
        on_page = rank_index().players(ladder, skip, page_size) if skip < size else []
        start, count = _span_around(footing.rank(period.key))
        near = rank_index().players(ladder, start, count) if count else []
        entries = _entries(ladder, [*on_page, *near])
    else:
        entries = _entries(ladder, among)
        order = sorted(
            entries, key=lambda one: (-entries[one].merit, entries[one].achieved_at, one)
        )
        size, on_page = len(order), order[skip : skip + page_size]
        start, count = _span_around(order.index(viewer_id) + 1 if viewer_id in order else None)
        near = order[start : start + count]
    ranks = {player: rank for rank, player in enumerate(near, start + 1)}
    ranks |= {player: rank for rank, player in enumerate(on_page, skip + 1)}
    rows = {one: entries[one]._replace(rank=rank) for one, rank in ranks.items() if one in entries}
    return Table(
        ladder.version,
        size,
        page,
        page_size,
        [rows[player] for player in on_page if player in rows],
        [rows[player] for player in near if player in rows],
    )


def overall_parts(player_ids: list[int], period: Period) -> dict[tuple[int, str], int]:
    """The points that each game adds to a total on the overall board, by player and game."""
    ladders, mains = statements.fetch(_LADDERS, period=period.key), boards.main_keys()
    games = {ladder: game for ladder, key, game in ladders if key in mains}
    bests = statements.fetch(_SCORES.format(ladders=any_of(games), players=any_of(player_ids)))
    return {(player, games[ladder]): overall.points(score) for player, ladder, score in bests}


def _span_around(rank: int | None) -> tuple[int, int]:
    """How many rows to skip and to take, for a rank and its neighbours."""
    if rank is None:
        return 0, 0
    skip = max(0, rank - 1 - NEIGHBOURS)
    return skip, rank + NEIGHBOURS - skip


def _entries(ladder: Ladder, player_ids: list[int]) -> dict[int, Row]:
    """Rows that have yet to be given their ranks."""
    found = statements.fetch(_ROWS.format(players=any_of(player_ids)), ladder=ladder.pk)
    return {row.player_id: row for row in starmap(Row, found)}
