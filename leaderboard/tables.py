"""Reads a page of a board, in the same few queries however many rows it has."""

from dataclasses import dataclass, field
from datetime import datetime
from math import ceil
from typing import Final

from django.db.models import QuerySet

from leaderboard import boards, overall
from leaderboard.models import Board, Entry, Ladder
from leaderboard.periods import Period
from leaderboard.ranks import rank_index

PAGE_SIZE: Final = 20
NEIGHBOURS: Final = 2


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    player_id: int
    name: str
    guest: bool
    achieved_at: datetime
    score: int
    tiebreak: int | None
    match_id: str | None
    seat: int | None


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
    ladder = Ladder.objects.filter(board__key=board.key, period=period.key).first()
    if ladder is None:
        return Table(page=page, page_size=page_size)
    entries = Entry.objects.filter(ladder=ladder)
    skip = (page - 1) * page_size
    if among is None:
        size = ladder.size
        on_page = rank_index().players(ladder, skip, page_size) if skip < size else []
        own = entries.filter(player_id=viewer_id).first() if viewer_id else None
        start, count = _span_around(rank_index().rank(ladder, own) if own else None)
        near = rank_index().players(ladder, start, count) if count else []
    else:
        few = entries.filter(player_id__in=among).values_list("merit", "achieved_at", "player_id")
        order = [row[2] for row in sorted(few, key=lambda row: (-row[0], *row[1:]))]
        size, on_page = len(order), order[skip : skip + page_size]
        start, count = _span_around(order.index(viewer_id) + 1 if viewer_id in order else None)
        near = order[start : start + count]
    ranks = {player: rank for rank, player in enumerate(near, start + 1)}
    ranks |= {player: rank for rank, player in enumerate(on_page, skip + 1)}
    rows = _rows(entries, ranks)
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
    ladders = Ladder.objects.filter(board__key__in=boards.main_keys(), period=period.key)
    games = dict(ladders.values_list("pk", "board__game"))
    bests = Entry.objects.filter(player_id__in=player_ids, ladder_id__in=games)
    return {
        (player, games[ladder]): overall.points(score)
        for player, ladder, score in bests.values_list("player_id", "ladder_id", "result__score")
    }


def _span_around(rank: int | None) -> tuple[int, int]:
    """How many rows to skip and to take, for a rank and its neighbours."""
    if rank is None:
        return 0, 0
    skip = max(0, rank - 1 - NEIGHBOURS)
    return skip, rank + NEIGHBOURS - skip


def _rows(entries: QuerySet[Entry], ranks: dict[int, int]) -> dict[int, Row]:
    found = entries.filter(player_id__in=ranks).values_list(
        "player_id",
        "player__username",
        "player__is_guest",
        "achieved_at",
        "merit",
        "result__score",
        "result__tiebreak",
        "result__match_id",
        "result__seat",
    )
    rows = {}
    for player, name, guest, at, merit, score, tiebreak, match_id, seat in found:
        shown = merit if score is None else score
        rows[player] = Row(ranks[player], player, name, guest, at, shown, tiebreak, match_id, seat)
    return rows
