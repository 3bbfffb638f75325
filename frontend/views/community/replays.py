"""Watching, sharing and reporting a run."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST

from frontend.views.arcade.games import game_or_404
from frontend.views.arcade.invites import reachable_origin
from frontend.views.community.answers import is_too_often, refuse, with_player
from games.players.guests import current_player, ensure_player
from games.players.models import HouseRules, Player
from leaderboard import daily, moderation, sharing
from leaderboard.models import Board, Replay, Result, ScoreReport
from leaderboard.verdicts import why_off_the_board

LONGEST_REASON = ScoreReport._meta.get_field("reason").max_length


def watch(request: HttpRequest, match_id: str, seat: int) -> HttpResponse:
    results = Result.objects.filter(match_id=match_id).select_related("board", "match", "player")
    result = next((result for result in results if result.seat == seat), None)
    if result is None:
        raise Http404("There is no such run.")
    replay = Replay.objects.filter(pk=match_id).defer("data").first()
    sealed = _is_sealed(request, result.board)
    context = {
        "result": result,
        "game": game_or_404(result.board.game),
        "replay": replay,
        "sealed": sealed,
        "playable": replay is not None and not sealed,
        "note": why_off_the_board(result, HouseRules.current()),
        "is_own": current_player(request) == result.player,
        "shareable": replay is not None and sharing.can_be_shared(result),
        "longest_reason": LONGEST_REASON,
        "viewing": {
            "url": reverse("replay-data", args=[match_id]),
            "seat": seat,
            # A name in the replay may since have been changed, or reset by an admin.
            "names": {other.seat: other.player.name for other in results},
        },
    }
    return render(request, "community/replay.html", context)


@cache_control(private=True, max_age=3600)
def data(request: HttpRequest, match_id: str) -> HttpResponse:
    replay = get_object_or_404(Replay.objects.select_related("match__board"), pk=match_id)
    if _is_sealed(request, replay.match.board):
        raise PermissionDenied("This replay opens when its day ends.")
    return HttpResponse(
        replay.data, content_type="application/vnd.msgpack", headers={"Content-Encoding": "gzip"}
    )


@require_POST
@with_player
def share(request: HttpRequest, player: Player, match_id: str, seat: int) -> HttpResponse:
    result = get_object_or_404(Result, match_id=match_id, seat=seat, player=player)
    if not (sharing.can_be_shared(result) and sharing.share(result)):
        return refuse(request, "This run cannot be played again.")
    return redirect("beat", match_id)


def beat(request: HttpRequest, match_id: str) -> HttpResponse:
    result = sharing.shared_run(match_id)
    if result is None:
        return render(request, "community/beat.html", status=404)
    context = {
        "result": result,
        "game": game_or_404(result.board.game),
        "challenge": sharing.PREFIX + match_id,
        "is_own": current_player(request) == result.player,
        "link": request.build_absolute_uri(reachable_origin(request) + request.path),
    }
    return render(request, "community/beat.html", context)


@require_POST
def report(request: HttpRequest, match_id: str, seat: int) -> HttpResponse:
    result = get_object_or_404(Result, match_id=match_id, seat=seat)
    reporter = ensure_player(request)
    reason = request.POST.get("reason", "").strip().replace("\0", "")
    if LONGEST_REASON and len(reason) > LONGEST_REASON:
        return refuse(request, f"Keep the reason to {LONGEST_REASON} characters.")
    if is_too_often(request, "report_score", reporter):
        return refuse(request, "That is a lot of reports. Try again in a minute.")
    moderation.report(result, reporter, reason)
    messages.success(request, "Thank you. An admin will look at this run.")
    return redirect(result)


def _is_sealed(request: HttpRequest, board: Board) -> bool:
    """Those who review scores may look before the day ends."""
    return daily.is_secret(board) and not request.user.has_perm("leaderboard.change_result")
