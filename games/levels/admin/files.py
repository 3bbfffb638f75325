"""Uploading and downloading level files."""

from collections import Counter

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.levels import transfer
from games.levels.admin.addresses import chosen_game, editor_url, shelf_url
from games.levels.admin.forms import ImportForm
from games.levels.drafts import Declined
from games.levels.files.entries import BadFile
from games.levels.files.grid_file import has_text_form, write_grid
from games.levels.files.reading import TOO_LARGE
from games.levels.limits import MOST_FILE_BYTES, MOST_LEVELS_IN_FILE
from games.levels.models import Level, Pack


def import_levels(request: HttpRequest) -> HttpResponse:
    game = chosen_game(request)
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        try:
            file, replace = form.level_file(game), form.cleaned_data["replace"]
            imported = transfer.import_file(file, request.user.pk, replace=replace)
        except BadFile as error:
            form.add_error(None, f"{error} Nothing was imported.")
        else:
            outcomes = Counter(each.outcome for each in imported)
            summary = ", ".join(f"{count} {outcome}" for outcome, count in outcomes.items())
            messages.success(request, f"Imported as drafts: {summary}.")
            first = imported[0].level
            one = len(imported) == 1
            return redirect(editor_url(first) if one else shelf_url(game.id, first.pack.slug))
    context = {
        "game": game,
        "form": form,
        "has_text_form": has_text_form(game),
        "most_bytes": MOST_FILE_BYTES,
        "too_large": TOO_LARGE,
        "most_levels": MOST_LEVELS_IN_FILE,
    }
    return render(request, "admin/levels/import.html", context)


@require_safe
def export_level(request: HttpRequest, level_id: int) -> HttpResponse:
    level = get_object_or_404(Level, pk=level_id)
    if "text" in request.GET and has_text_form(level.rules):
        return _download(f"{level.slug}.txt", "text/plain", write_grid(level.content))
    return _download(f"{level.slug}.json", "application/json", transfer.export_level(level))


@require_safe
def export_pack(request: HttpRequest, pack_id: int) -> HttpResponse:
    pack = get_object_or_404(Pack, pk=pack_id)
    try:
        text = transfer.export_pack(pack)
    except Declined as reason:
        messages.error(request, str(reason))
        return redirect(shelf_url(pack.game))
    return _download(f"{pack.game}-{pack.slug}.json", "application/json", text)


def _download(name: str, media_type: str, text: str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(text, media_type, headers={"Content-Disposition": disposition})
