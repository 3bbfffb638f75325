"""The editor's page."""

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.levels import drafts, publishing
from games.levels.admin.addresses import editor_url, shelf_url
from games.levels.boards import level_mode
from games.levels.files.grid_file import has_text_form
from games.levels.limits import LONGEST_DESCRIPTION, LONGEST_NAME
from games.levels.messages import Opening
from games.levels.models import Level, Pack
from games.levels.revisions import live_revision


@require_safe
def editor(request: HttpRequest, level_id: int) -> HttpResponse:
    level = get_object_or_404(Level, pk=level_id)
    game = level.rules
    revisions = level.revisions.select_related("published_by", "plays_like").reverse()
    opening = Opening(
        game=game.id,
        blueprint=game.blueprint,
        mode=level_mode(game),
        desk=publishing.desk_of(level),
        revisions={revision.number: drafts.draft_of(revision) for revision in revisions},
    )
    context = {
        "game": game,
        "level": level,
        "live": live_revision(level),
        "mode": opening.mode,
        "revisions": revisions,
        "packs": Pack.objects.filter(game=game.id),
        "has_text_form": has_text_form(game),
        "longest_name": LONGEST_NAME,
        "longest_description": LONGEST_DESCRIPTION,
        "opening": msgspec.to_builtins(opening),
    }
    return render(request, "admin/levels/editor.html", context)


@require_POST
def withdraw(request: HttpRequest, level_id: int) -> HttpResponse:
    level = get_object_or_404(Level, pk=level_id)
    publishing.withdraw(level)
    messages.success(request, "Withdrawn. Its scores are kept for when you publish it again.")
    return redirect(editor_url(level))


@require_POST
def delete(request: HttpRequest, level_id: int) -> HttpResponse:
    level = get_object_or_404(Level, pk=level_id)
    try:
        drafts.delete(level)
    except drafts.Declined as reason:
        messages.error(request, str(reason))
    else:
        messages.success(request, f"Deleted “{level}”.")
    return redirect(shelf_url(level.game))
