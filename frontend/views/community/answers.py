"""What the community's views share: who is asking, and how a POST is answered."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.core import ratelimit
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.utils.http import url_has_allowed_host_and_scheme

from games.players.guests import current_player
from games.players.models import Player

View = Callable[..., HttpResponse]


def with_player(view: View) -> View:
    """Passes the view the guest or account that is asking, and sends others to sign in."""
    return _asked_by(view, lambda player: True)


def with_account(view: View) -> View:
    return _asked_by(view, lambda player: not player.is_guest)


def is_too_often(request: HttpRequest, action: str, player: Player) -> bool:
    """Counts one use of a limit in `ACCOUNT_RATE_LIMITS`."""
    return not ratelimit.consume(request, action=action, key=str(player.pk))


def wants_json(request: HttpRequest) -> bool:
    """A form names HTML as its preference, and `fetch` does not."""
    return request.get_preferred_type(["application/json", "text/html"]) != "text/html"


def refuse(request: HttpRequest, reason: str) -> HttpResponse:
    if wants_json(request):
        return JsonResponse({"error": reason}, status=400)
    messages.error(request, reason)
    return go_back(request)


def go_back(request: HttpRequest) -> HttpResponse:
    back = request.POST.get("next") or request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(back, request.get_host())
    return HttpResponseRedirect(back if is_ours else "/")


def _asked_by(view: View, allowed: Callable[[Player], bool]) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        player = current_player(request)
        if player and allowed(player):
            return view(request, player, **arguments)
        return redirect_to_login(request.path if request.method == "GET" else "/")

    return guarded
