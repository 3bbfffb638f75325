"""Who is behind a request. A visitor becomes a guest when they first need to be somebody."""

from itertools import filterfalse
from typing import Any, Final

from django.conf import settings
from django.contrib import auth
from django.db import IntegrityError, transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from games import statements
from games.players.models import Player
from games.players.names import friendly_names
from games.players.sessions import SessionStore

GUEST_KEY: Final = "guest"
_RENEWED_KEY: Final = "renewed"


def current_player(request: HttpRequest) -> Player | None:
    if isinstance(request.user, Player):
        return request.user
    if not hasattr(request, "guest"):
        request.guest = session_guest(request)  # type: ignore[attr-defined]
    guest: Player | None = request.guest  # type: ignore[attr-defined]
    return guest


def ensure_player(request: HttpRequest) -> Player:
    player = current_player(request)
    if player is None:
        player = request.guest = Player(is_guest=True)  # type: ignore[attr-defined]
        player.set_unusable_password()
        give_friendly_name(player)
        request.session[GUEST_KEY] = player.pk
    now = timezone.now()
    if request.session.get(_RENEWED_KEY) != now.toordinal():
        # A change to the session gives it, and its cookie, their full age again.
        request.session[_RENEWED_KEY] = now.toordinal()
        Player.objects.filter(pk=player.pk).update(last_seen=now)
    return player


def session_guest(request: HttpRequest) -> Player | None:
    guest_id = request.session.get(GUEST_KEY)
    if guest_id is None:
        return None
    found = statements.load(Player, "id = %(id)s AND is_guest AND is_active", id=guest_id)
    return found[0] if found else None


def player_of_session(session_key: str) -> Player | None:
    """The same answer as `current_player`, for a socket, which has only the cookie."""
    request = HttpRequest()
    request.session = SessionStore(session_key)
    request.user = auth.get_user(request)
    return current_player(request)


def give_friendly_name(player: Player) -> None:
    for name in filterfalse(Player.objects.named, friendly_names()):
        player.username = name
        try:
            with transaction.atomic():
                player.save(update_fields=["username", "name_key"] if player.pk else None)
        except IntegrityError:  # Somebody else has just been given it.
            continue
        return


def player_context(request: HttpRequest) -> dict[str, Any]:
    """Gives templates `me`, which is false until the visitor is somebody."""
    return {
        "me": SimpleLazyObject(lambda: current_player(request)),
        "sends_mail": settings.SENDS_MAIL,
    }
