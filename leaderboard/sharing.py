"""Shared runs: a friend plays the same seed beside the run's ghost."""

import re
from typing import Final

from django.urls import reverse

from games.rules.registry import all_games
from leaderboard import daily
from leaderboard.models import Match, Replay, Result

PREFIX: Final = "beat:"
UNRANKED: Final = "This run's seed was known, so it stays off the boards."


def can_be_shared(result: Result) -> bool:
    """Only a solo run under today's rules would play the same way again."""
    board = result.board
    game = all_games().get(board.game)
    mode = game.mode(board.mode) if game and game.version == board.rules_version else None
    is_open = result.status != Result.Status.STRUCK and not daily.is_secret(board)
    return mode is not None and mode.solo and is_open and result.player.is_active


def share(result: Result) -> bool:
    """Open a run to challengers and keep its replay, unless that has already expired."""
    if not Replay.objects.filter(pk=result.match_id).update(expires_at=None):
        return False
    Match.objects.filter(pk=result.match_id).update(shared=True)
    return True


def shared_run(match_id: str) -> Result | None:
    if not re.fullmatch(r"[\w-]+", match_id):
        return None
    shared = Result.objects.filter(match_id=match_id, match__shared=True)
    result = shared.select_related("match", "board", "player").first()
    return result if result and can_be_shared(result) else None


def ghost_url(result: Result) -> str:
    return reverse("replay-data", args=[result.match_id])
