"""What the editor's script asks of the server."""

import secrets

from django.contrib import messages
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_POST

from games.levels import drafts, publishing
from games.levels.admin.addresses import editor_url
from games.levels.admin.answers import answers, received
from games.levels.content import Content, as_content
from games.levels.files.reading import is_json, read_pasted
from games.levels.messages import Desk, Draft, Generate, Paste, Publish, Save
from games.levels.models import Level
from games.rules.luck import Stream


@require_POST
@answers
def current(request: HttpRequest, level_id: int) -> Desk:
    return publishing.desk_of(get_object_or_404(Level, pk=level_id))


@require_POST
@answers
def save(request: HttpRequest, level_id: int) -> Desk:
    level, asked = get_object_or_404(Level, pk=level_id), received(request, Save)
    draft = drafts.fit_draft(level.rules, asked.draft)
    return publishing.desk_of(drafts.save(level, asked.edition, draft, request.user.pk))


@require_POST
@answers
def prove(request: HttpRequest, level_id: int) -> None:
    publishing.prove(get_object_or_404(Level, pk=level_id))


@require_POST
@answers
def publish(request: HttpRequest, level_id: int) -> None:
    level, asked = get_object_or_404(Level, pk=level_id), received(request, Publish)
    revision = publishing.publish(
        level, asked.edition, request.user.pk, change_board=asked.change_board
    )
    messages.success(request, f"Published as revision {revision.number}. Players can pick it now.")


@require_POST
@answers
def duplicate(request: HttpRequest, level_id: int) -> str:
    """Copies the draft as it is on the editor's screen, which also rescues one from a conflict."""
    level = get_object_or_404(Level, pk=level_id)
    draft = drafts.fit_draft(level.rules, received(request, Draft))
    copy = drafts.duplicate(level, draft, request.user.pk)
    messages.success(request, f"This is a copy of “{draft.name}”.")
    return editor_url(copy)


@require_POST
@answers
def generate(request: HttpRequest, level_id: int) -> Content:
    game, par = get_object_or_404(Level, pk=level_id).rules, received(request, Generate).par
    if not (pars := game.blueprint.generates_par):
        raise drafts.Declined(f"{game.title} has no generator.")
    if not pars[0] <= par <= pars[1]:
        raise drafts.Declined(f"Choose a par from {pars[0]} to {pars[1]}.")
    return as_content(game.generate(par, Stream(secrets.token_hex(16), "editor")))


@require_POST
@answers
def paste(request: HttpRequest, level_id: int) -> Content:
    """The fields that the text gives. A grid leaves the draft's settings as they are."""
    game, text = get_object_or_404(Level, pk=level_id).rules, received(request, Paste).text
    first, *others = read_pasted(text, game).levels
    if others:
        raise drafts.Declined("This is a whole pack. Import it from the list of levels.")
    return first.content if is_json(text) else {"grid": first.content["grid"]}
