"""Solo play, and the levels that can be played."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from frontend.views.arcade.games import described_games, game_or_404
from games.levels import catalogue
from games.players.guests import ensure_player


@require_safe
@never_cache
def play(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    mode = game.mode(request.GET.get("mode") or game.first_mode(solo=True).id)
    if mode is None or not mode.solo:
        raise Http404
    socket = f"/ws/solo/{ensure_player(request).pk}/{game.id}/{mode.id}/"
    context = {"game": game, "games": described_games(), "socket": socket}
    return render(request, "arcade/play.html", context)


@require_safe
def level_choices(request: HttpRequest, game_id: str) -> HttpResponse:
    levels = [level for pack in catalogue.packs(game_or_404(game_id).id) for level in pack.levels]
    choices = [[level.slug, f"{level.pack_name} {level.number}: {level.name}"] for level in levels]
    return JsonResponse({"levels": choices})
