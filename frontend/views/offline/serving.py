"""Hands a device its copy of the games."""

import msgspec
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe

from frontend.templatetags.client import built_text
from frontend.views.arcade.games import game_or_404
from frontend.views.offline.files import Download, downloads, rules_archive, rules_url
from frontend.views.offline.pages import menu_page, play_page
from games.rules.registry import all_games

# A device checks each file against its digest, so nothing on the way may alter or outlive one.
exact = cache_control(no_cache=True, no_transform=True)


@require_safe
@exact
@conditional_page
def service_worker(request: HttpRequest) -> HttpResponse:
    """It lists every file with its digest, so any change makes browsers see a new worker."""
    pages = {reverse("offline"): menu_page()}
    pages |= {reverse("offline-play", args=[game]): play_page(game) for game in all_games()}
    release = [*downloads(), *(Download.of(url, page.encode()) for url, page in pages.items())]
    script = built_text("offline/service-worker.ts")
    return HttpResponse(
        f"const RELEASE = {msgspec.json.encode(release).decode()};\n{script}",
        content_type="text/javascript; charset=utf-8",
    )


@require_safe
@exact
def menu(request: HttpRequest) -> HttpResponse:
    return HttpResponse(menu_page())


@require_safe
@exact
def play(request: HttpRequest, game_id: str) -> HttpResponse:
    return HttpResponse(play_page(game_or_404(game_id).id))


@require_safe
@exact
def rules(request: HttpRequest, digest: str) -> HttpResponse:
    if request.path != rules_url():
        raise Http404
    return HttpResponse(rules_archive(), content_type="application/zip")
