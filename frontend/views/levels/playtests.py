"""Opens a draft for play, alone or in a room with bots."""

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from frontend.views.arcade.rooms import explains_refusal
from games.levels import playtest
from games.levels.admin.addresses import editor_url
from games.levels.boards import level_mode
from games.levels.drafts import Declined
from games.levels.fitting import Misfit, fit_content
from games.levels.models import Level
from games.players.guests import ensure_player
from games.rooms import lobby
from games.rooms.protocol import Choice


@require_POST
@explains_refusal
def begin(request: HttpRequest, level_id: int) -> HttpResponse:
    """Plays what is on the editor's screen, which may be a moment ahead of what is saved."""
    level = get_object_or_404(Level, pk=level_id)
    game = level.rules
    try:
        content = fit_content(game, msgspec.json.decode(request.POST.get("content", "")))
        challenge = playtest.begin(level, content)
    except (Declined, Misfit, ValueError, RecursionError) as reason:
        messages.error(request, f"This draft cannot be played. {reason}")
        return redirect(editor_url(level))
    if "bots" not in request.POST:
        query = {"mode": level_mode(game).id, "challenge": challenge}
        return redirect(reverse("play", args=[game.id], query=query))
    code = lobby.open_room(
        Choice(game.id, level_mode(game, solo=False).id, challenge=challenge),
        ensure_player(request).pk,
        address=request.META["REMOTE_ADDR"],
        bots=["normal", "hard"],
    )
    return redirect(reverse("room", args=[code], fragment="ready"))
