"""Opening, finding and entering rooms."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from frontend.views.arcade.games import described_games, game_or_404
from frontend.views.arcade.invites import invite_to
from games.players.guests import ensure_player
from games.rooms import lobby
from games.rooms.ports import Unavailable
from games.rooms.protocol import Choice
from games.rules.contract import AnyGame
from games.rules.registry import all_games

STATED_LIMITS = ("chat_characters", "seat_held_millis")

Captured = ParamSpec("Captured")
View = Callable[Concatenate[HttpRequest, Captured], HttpResponse]


def explains_refusal(view: View[Captured]) -> View[Captured]:
    @wraps(view)
    def explained(
        request: HttpRequest, /, *args: Captured.args, **kwargs: Captured.kwargs
    ) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except Unavailable as refusal:
            status = 503 if refusal.passing else 429
            return render(request, "arcade/unavailable.html", {"reason": refusal}, status=status)

    return explained


@require_POST
@explains_refusal
def open_room(request: HttpRequest) -> HttpResponse:
    return redirect(_open(request, game_or_404(request.POST.get("game", ""))))


@require_POST
@explains_refusal
def open_party(request: HttpRequest) -> HttpResponse:
    """The fragment tells the host's page to line up the games once it is in the room."""
    return redirect(_open(request, next(iter(all_games().values()))) + "#party")


@require_POST
@explains_refusal
def quick_match(request: HttpRequest) -> HttpResponse:
    game, address = game_or_404(request.POST.get("game", "")), request.META["REMOTE_ADDR"]
    return redirect("room", lobby.quick_match(game.id, ensure_player(request).pk, address=address))


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    code = lobby.parse_code(typed)
    page = "screen" if "screen" in request.GET else "room"
    return redirect(page, code) if code else _no_room(request, typed)


@require_safe
@never_cache
@explains_refusal
def room(request: HttpRequest, code: str, display: bool = False) -> HttpResponse:
    parsed = lobby.parse_code(code)
    if parsed and parsed != code:
        return redirect("screen" if display else "room", parsed)
    if not parsed or not lobby.room_exists(code, request.META["REMOTE_ADDR"]):
        return _no_room(request, code)
    if not display:
        ensure_player(request)
    context = {
        "code": code,
        "games": described_games(),
        "invite": invite_to(code, request),
        "limits": {name: getattr(lobby.limits(), name) for name in STATED_LIMITS},
        "socket": f"/ws/r/{code}/" + ("?display=1" if display else ""),
    }
    return render(request, "arcade/screen.html" if display else "arcade/room.html", context)


def _open(request: HttpRequest, game: AnyGame) -> str:
    choice = Choice(game.id, game.first_mode(solo=False).id)
    code = lobby.open_room(choice, ensure_player(request).pk, address=request.META["REMOTE_ADDR"])
    return reverse("room", args=[code])


def _no_room(request: HttpRequest, typed: str) -> HttpResponse:
    return render(request, "arcade/no_room.html", {"typed": typed}, status=404)
