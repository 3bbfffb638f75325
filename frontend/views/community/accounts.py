"""A player's own name and data, and the first admin. allauth has the other account pages."""

from django.contrib import auth, messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from frontend.views.community.answers import go_back, is_too_often, refuse, wants_json, with_player
from games.players import first_admin, identity
from games.players.forms import DeletionForm, FirstAdminForm
from games.players.guests import ensure_player
from games.players.models import HouseRules, Player
from leaderboard import personal_data


@require_POST
def rename(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    if is_too_often(request, "rename", player):
        return refuse(request, "You have changed your name a lot. Try again in a minute.")
    try:
        identity.rename(player, request.POST.get("name", ""))
    except ValidationError as refusal:
        return refuse(request, refusal.messages[0])
    return JsonResponse({"name": player.name}) if wants_json(request) else go_back(request)


@with_player
def settings(request: HttpRequest, player: Player) -> HttpResponse:
    return render(request, "community/account.html")


@never_cache
@with_player
def export(request: HttpRequest, player: Player) -> HttpResponse:
    return JsonResponse(
        personal_data.export(player),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": 'attachment; filename="blockyard-data.json"'},
    )


@with_player
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    form = DeletionForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "community/delete.html", {"form": form})
    identity.erase(player)
    request.session.flush()
    messages.success(request, "Your name, scores and replays have been deleted.")
    return redirect("/")


@never_cache
def create_first_admin(request: HttpRequest, token: str) -> HttpResponse:
    form = FirstAdminForm(request.POST or None)
    if first_admin.is_valid(token) and not form.is_valid():
        return render(request, "community/first_admin.html", {"form": form})
    with transaction.atomic():
        # Checked again under the lock, so that the link makes one admin however often it is sent.
        HouseRules.lock()
        if not first_admin.is_valid(token):
            return render(request, "community/first_admin.html", status=410)
        admin = form.save()
    auth.login(request, admin)
    return redirect("admin:index")
