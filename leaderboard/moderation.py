"""Reports on scores, and what admins decide about them."""

from django.db import transaction

from games.players.models import HouseRules, Player
from leaderboard import standings
from leaderboard.models import Replay, Result, ScoreReport


def report(result: Result, reporter: Player, reason: str) -> None:
    ScoreReport.objects.get_or_create({"reason": reason}, result=result, reporter=reporter)


def strike(result: Result) -> bool:
    """Take a score off the boards, where the player's next best replaces it."""
    return _decide(result, Result.Status.STRUCK)


def approve(result: Result) -> bool:
    """Let a held or struck score rank."""
    return _decide(result, Result.Status.RANKED)


@transaction.atomic
def _decide(result: Result, status: Result.Status) -> bool:
    """A run that could never rank is left as it is, so no decision can put it on a board."""
    rules = HouseRules.lock()
    result.reports.update(handled=True)
    rankable = Result.objects.filter(pk=result.pk).exclude(status=Result.Status.UNRANKED)
    if not rankable.update(status=status):
        return False
    result.refresh_from_db()
    standings.settle(result.player, result.board, rules)
    on_boards = result.player.entries.filter(ladder__board=result.board)
    Replay.objects.filter(match__in=on_boards.values("result__match")).update(expires_at=None)
    return True
