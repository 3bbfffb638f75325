"""Works out entries from results and ratings.

A new result can only better an entry. After anything else, be it a strike, a ban or a merge, the
answer is worked out afresh by the same code, for one player or for all.
"""

import zlib
from collections.abc import Iterable, Sequence
from typing import Any, Final

from django.db import transaction
from django.db.models import Q

from games import statements
from games.players.models import HouseRules, Player
from leaderboard import boards, ladders, overall, periods
from leaderboard.ladders import Best, Footing
from leaderboard.models import Board, Entry, Rating, Result
from leaderboard.periods import Period

EVERYONE: Final = Q()
GUESTS: Final = Q(player__is_guest=True)

_OWN_SCORES: Final = """
    SELECT board.key, period, entry.player_id, score, achieved_at FROM leaderboard_entry AS entry
    JOIN leaderboard_ladder AS ladder ON ladder.id = entry.ladder_id
    JOIN leaderboard_board AS board ON board.id = ladder.board_id
    JOIN leaderboard_result AS result ON result.id = entry.result_id
    WHERE entry.player_id = %(player)s AND period IN (%(today)s, %(week)s, %(all)s)"""


def enter(result: Result, rules: HouseRules) -> bool:
    """Put a new ranked result wherever it is its player's best, and say if it stands for all time.

    `rules` is the caller's lock.
    """
    run = Best(result.merit, result.ended_at, result.pk)
    footing = Footing(result.board, result.player_id)
    if rules.admits(result.player) and footing.offer(run):
        _sum_up(result.player, result.board)
    return footing.bests.get(periods.ALL_TIME.key) == run


def settle(player: Player, board: Board, rules: HouseRules) -> None:
    """Put one player where they belong on one board."""
    bests = {
        period.key: _bests(board, period, Q(player=player), limit=1).get(player.pk)
        if rules.admits(player)
        else None
        for period in periods.of(board)
    }
    if Footing(board, player.pk).place(bests):
        _sum_up(player, board)


@transaction.atomic
def settle_everywhere(player: Player) -> None:
    rules = HouseRules.lock()
    if not rules.admits(player):
        ladders.withdraw(player.pk)
        return
    played = Q(pk__in=player.results.values("board"))
    rated = Q(kind=Board.Kind.SKILL, game__in=player.ratings.values("game"))
    for board in Board.objects.filter(played | rated):
        settle(player, board, rules)


@transaction.atomic
def rebuild_all(who: Q = EVERYONE) -> None:
    rules = HouseRules.lock()
    for board in Board.objects.exclude(kind=Board.Kind.OVERALL):
        _rebuild(board, who, rules)
    _rebuild(overall_board(), who, rules)


def overall_board() -> Board:
    """The overall board, which is summed again when a game is added or its rules change."""
    recipe = zlib.crc32(" ".join(boards.main_keys()).encode()) >> 1
    board = boards.row_of(boards.OVERALL)
    if board and board.rules_version == recipe:
        return board
    with transaction.atomic():
        rules = HouseRules.lock()
        board = boards.stored(boards.overall())
        board.rules_version = recipe
        board.save(update_fields=["rules_version"])
        _rebuild(board, EVERYONE, rules)
    return board


def _sum_up(player: Player, changed: Board) -> None:
    """Bring the overall board into step with a player's entries on another."""
    if changed.key in (mains := boards.main_keys()):
        keys = {period.id: period.key for period in periods.current()}
        scores = statements.fetch(_OWN_SCORES, player=player.pk, **keys)
        bests = {}
        for wanted in keys.values():
            parts = (part for key, period, *part in scores if key in mains and period == wanted)
            bests[wanted] = _totals(parts).get(player.pk)
        Footing(overall_board(), player.pk).place(bests)


def _rebuild(board: Board, who: Q, rules: HouseRules) -> None:
    admitted = who & Q(player__is_active=True)
    if rules.boards_need_account:
        admitted &= Q(player__is_guest=False)
    for period in periods.of(board):
        ladders.replace(board, period.key, who, _bests(board, period, admitted))


def _bests(board: Board, period: Period, who: Q, limit: int | None = None) -> dict[int, Best]:
    """Each player's best. `limit` spares reading the rest of one player's results."""
    if board.kind == Board.Kind.OVERALL:
        parts = Entry.objects.filter(
            who, ladder__board__key__in=boards.main_keys(), ladder__period=period.key
        )
        return _totals(parts.values_list("player_id", "result__score", "achieved_at"))
    if board.kind == Board.Kind.SKILL:
        ratings = Rating.objects.filter(who, game=board.game)
        return {rating.player_id: Best(rating.shown, rating.changed_at) for rating in ratings}
    results = Result.objects.filter(
        who,
        board=board,
        status=Result.Status.RANKED,
        ended_at__gte=period.start,
        ended_at__lt=period.end,
    ).order_by("-merit", "ended_at", "pk")
    bests: dict[int, Best] = {}
    for player_id, *best in results.values_list("player_id", "merit", "ended_at", "pk")[:limit]:
        bests.setdefault(player_id, Best._make(best))
    return bests


def _totals(parts: Iterable[Sequence[Any]]) -> dict[int, Best]:
    """Overall standings, from each player's best score and its time on each main board."""
    totals: dict[int, Best] = {}
    for player_id, score, at in parts:
        merit, latest, _ = totals.get(player_id, Best(0, at))
        totals[player_id] = Best(merit + overall.points(score), max(latest, at))
    return totals
