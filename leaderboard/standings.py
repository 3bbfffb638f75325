"""Works out entries from results and ratings.

Whatever has happened, be it a new result, a strike, a ban or a merge, the answer is worked out
afresh by the same code, for one player or for all.
"""

import zlib

from django.db import transaction
from django.db.models import Q

from games.players.models import HouseRules, Player
from leaderboard import boards, ladders, overall, periods
from leaderboard.ladders import Best
from leaderboard.models import Board, Entry, Rating, Result
from leaderboard.periods import Period


def settle(player: Player, board: Board, rules: HouseRules) -> None:
    """Put one player where they belong on one board. `rules` is the caller's lock."""
    if _place(player, board, rules) and board.key in boards.main_keys():
        _place(player, overall_board(), rules)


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
def rebuild_all() -> None:
    rules = HouseRules.lock()
    for board in Board.objects.exclude(kind=Board.Kind.OVERALL):
        _rebuild(board, rules)
    _rebuild(overall_board(), rules)


def overall_board() -> Board:
    """The overall board, which is summed again when a game is added or its rules change."""
    recipe = zlib.crc32(" ".join(boards.main_keys()).encode()) >> 1
    if board := Board.objects.filter(key=boards.overall().key, rules_version=recipe).first():
        return board
    with transaction.atomic():
        rules = HouseRules.lock()
        board = boards.stored(boards.overall())
        board.rules_version = recipe
        board.save(update_fields=["rules_version"])
        _rebuild(board, rules)
    return board


def _place(player: Player, board: Board, rules: HouseRules) -> bool:
    bests = {
        period.key: _bests(board, period, Q(player=player), limit=1).get(player.pk)
        if rules.admits(player)
        else None
        for period in periods.of(board)
    }
    return ladders.place(board, player.pk, bests)


def _rebuild(board: Board, rules: HouseRules) -> None:
    admitted = Q(player__is_active=True)
    if rules.boards_need_account:
        admitted &= Q(player__is_guest=False)
    for period in periods.of(board):
        ladders.replace(board, period.key, _bests(board, period, admitted))


def _bests(board: Board, period: Period, who: Q, limit: int | None = None) -> dict[int, Best]:
    """Each player's best. `limit` spares reading the rest of one player's results."""
    if board.kind == Board.Kind.OVERALL:
        return _overall_totals(period, who)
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


def _overall_totals(period: Period, who: Q) -> dict[int, Best]:
    parts = Entry.objects.filter(
        who, ladder__board__key__in=boards.main_keys(), ladder__period=period.key
    )
    totals: dict[int, Best] = {}
    for player_id, score, at in parts.values_list("player_id", "result__score", "achieved_at"):
        total = totals.get(player_id, Best(0, at))
        totals[player_id] = Best(total.merit + overall.points(score), max(total.achieved_at, at))
    return totals
