"""Where the admin's level pages are."""

from django.http import Http404, HttpRequest
from django.urls import reverse

from games.levels.models import Level
from games.rules.contract import AnyGame
from games.rules.registry import games_with_levels


def chosen_game(request: HttpRequest) -> AnyGame:
    """The game in the address's query, or else the first."""
    games = games_with_levels()
    if not (game := games.get(request.GET.get("game", next(iter(games))))):
        raise Http404("There is no such game.")
    return game


def shelf_url(game: str, pack: str | None = None) -> str:
    fragment = f"pack-{pack}" if pack else None
    return reverse("admin:levels_level_changelist", query={"game": game}, fragment=fragment)


def editor_url(level: Level) -> str:
    return reverse("admin:levels_level_change", args=[level.pk])
