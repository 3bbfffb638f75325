"""A player's name and profile."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from frontend.views.community.answers import go_back, wants_json
from games.players import identity
from games.players.guests import ensure_player


@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    try:
        identity.rename(player, request.POST.get("name", ""))
    except ValidationError as refusal:
        if wants_json(request):
            return JsonResponse({"error": refusal.messages[0]}, status=400)
        messages.error(request, refusal.messages[0])
        return go_back(request)
    return JsonResponse({"name": player.name}) if wants_json(request) else go_back(request)
