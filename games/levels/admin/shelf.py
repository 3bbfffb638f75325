"""The list of a game's packs and levels."""

from dataclasses import dataclass

from django.contrib import messages
from django.db.models import ProtectedError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.levels import drafts, ordering
from games.levels.admin.addresses import chosen_game, editor_url, shelf_url
from games.levels.admin.answers import answers, received
from games.levels.admin.forms import PackForm
from games.levels.boards import opening_view
from games.levels.content import as_content
from games.levels.messages import Draft, Move, Status
from games.levels.models import Level, Pack
from games.levels.packs import HOUSE, add_pack, pack_for
from games.levels.publishing import status_of
from games.rules.registry import games_with_levels


@dataclass(frozen=True, slots=True)
class Card:
    level: Level
    status: Status
    plays: int
    clears: int


@require_safe
def shelf(request: HttpRequest) -> HttpResponse:
    game = chosen_game(request)
    packs = Pack.objects.filter(game=game.id).prefetch_related("levels__revisions")
    levels = [level for pack in packs for level in pack.levels.all()]
    context = {
        "game": game,
        "games": games_with_levels().values(),
        "packs": [(pack, [_card(level) for level in pack.levels.all()]) for pack in packs],
        "views": {game.id: {level.slug: opening_view(game, level.content) for level in levels}},
    }
    return render(request, "admin/levels/shelf.html", context)


def add_level(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(
            request, "admin/levels/choose_game.html", {"games": games_with_levels().values()}
        )
    game = chosen_game(request)
    packs = {pack.slug: pack for pack in Pack.objects.filter(game=game.id)}
    pack = packs.get(request.POST.get("pack", "")) or pack_for(game.id, HOUSE)
    blank = Draft("New level", "", as_content(game.level_type()))
    return redirect(editor_url(drafts.create(pack, blank, request.user.pk)))


@require_POST
@answers
def move(request: HttpRequest) -> None:
    asked = received(request, Move)
    pack = get_object_or_404(Pack, pk=asked.pack)
    if asked.level is None:
        ordering.move_pack(pack, asked.before)
    else:
        level = get_object_or_404(Level, pk=asked.level, game=pack.game)
        ordering.move_level(level, pack, asked.before)


def edit_pack(request: HttpRequest, pack_id: int | None = None) -> HttpResponse:
    pack = None if pack_id is None else get_object_or_404(Pack, pk=pack_id)
    game = pack.rules if pack else chosen_game(request)
    form = PackForm(request.POST if request.method == "POST" else None, instance=pack)
    if form.is_valid():
        if pack:
            pack.save(update_fields=form.Meta.fields)
        else:
            pack = add_pack(game.id, **form.cleaned_data)
        return redirect(shelf_url(game.id, pack.slug))
    return render(request, "admin/levels/pack.html", {"game": game, "pack": pack, "form": form})


@require_POST
def delete_pack(request: HttpRequest, pack_id: int) -> HttpResponse:
    pack = get_object_or_404(Pack, pk=pack_id)
    try:
        pack.delete()
    except ProtectedError:
        messages.error(request, f"“{pack}” still has levels. Move them to another pack first.")
    return redirect(shelf_url(pack.game))


def _card(level: Level) -> Card:
    """Its figures are for the level as it plays now, since an older form may have been harder."""
    revisions = list(level.revisions.all())
    alike = [old for old in revisions if old.board_revision == revisions[-1].board_revision]
    plays, clears = sum(old.plays for old in alike), sum(old.clears for old in alike)
    return Card(level, status_of(level), plays, clears)
