"""Adding friends, and inviting them to a room."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST

from frontend.views.community.answers import go_back, is_too_often, refuse, with_account
from games.players import friends
from games.players.models import Invite, Player
from games.rooms.lobby import parse_code


@with_account
def circle(request: HttpRequest, player: Player) -> HttpResponse:
    return render(request, "community/friends.html", {"circle": friends.circle_of(player)})


@require_POST
@with_account
def add(request: HttpRequest, player: Player) -> HttpResponse:
    if is_too_often(request, "befriend", player):
        return refuse(request, "That is a lot of requests. Try again in a minute.")
    other = Player.objects.named(request.POST.get("name", ""))
    if other is None:
        return refuse(request, "Nobody here has that name.")
    try:
        mutual = friends.befriend(player, other)
    except ValidationError as refusal:
        return refuse(request, refusal.messages[0])
    done = f"You and {other.name} are friends." if mutual else f"Request sent to {other.name}."
    messages.success(request, done)
    return go_back(request)


@require_POST
@with_account
def remove(request: HttpRequest, player: Player, player_id: int) -> HttpResponse:
    friends.part(player, get_object_or_404(Player, pk=player_id))
    return go_back(request)


@require_POST
@with_account
def invite(request: HttpRequest, player: Player, player_id: int) -> HttpResponse:
    code = parse_code(request.POST.get("room", ""))
    if code is None:
        return refuse(request, "That is not a room's code.")
    if is_too_often(request, "invite", player):
        return refuse(request, "That is a lot of invites. Try again in a minute.")
    try:
        friends.invite(player, player_id, code)
    except ValidationError as refusal:
        return refuse(request, refusal.messages[0])
    return JsonResponse({})


@require_POST
@with_account
def dismiss_invite(request: HttpRequest, player: Player, player_id: int) -> HttpResponse:
    Invite.objects.filter(recipient=player, sender_id=player_id).delete()
    return JsonResponse({})
