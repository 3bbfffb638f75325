"""The home page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.rooms import lobby
from games.rooms.ports import Unavailable
from games.rules.contract import AnyGame
from games.rules.modes import Mode
from games.rules.registry import all_games

MOST_LISTED = 24


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    games = [(game, _other_solo_modes(game)) for game in all_games().values()]
    return render(request, "arcade/home.html", {"games": games, **_public_rooms()})


@require_safe
@never_cache
def public_rooms(request: HttpRequest) -> HttpResponse:
    return render(request, "arcade/public_rooms.html", _public_rooms())


def _other_solo_modes(game: AnyGame) -> list[Mode]:
    return [mode for mode in game.modes if mode.solo][1:]


def _public_rooms() -> dict[str, object]:
    try:
        rooms = lobby.list_rooms(public_only=True)[:MOST_LISTED]
    except Unavailable as refusal:
        return {"problem": refusal}
    return {"rooms": [(room, all_games()[room.game]) for room in rooms]}
