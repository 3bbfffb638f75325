"""How allauth's sign-up, sign-in and sign-out carry a guest along."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.http import HttpRequest

from games.players import identity, signals
from games.players.guests import GUEST_KEY, session_guest
from games.players.models import Player


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def new_user(self, request: HttpRequest) -> Player:
        return session_guest(request) or Player()

    def clean_username(self, username: str, shallow: bool = False) -> str:
        return Player.objects.free_name(username, session_guest(self.request))

    def save_user(
        self, request: HttpRequest, user: Player, form: Any, commit: bool = True
    ) -> Player:
        user.is_guest = False
        super().save_user(request, user, form, commit)
        signals.eligibility_changed.send(Player, player=user)
        return user


@receiver(user_logged_in)
def carry_guest_along(request: HttpRequest, user: Player, **_: Any) -> None:
    if guest := session_guest(request):
        identity.merge(guest, user)
    if request.session.pop(GUEST_KEY, None) == user.pk:
        identity.close_sockets(user.pk)


@receiver(user_logged_out)
def close_sockets_on_sign_out(request: HttpRequest, user: Player | None, **_: Any) -> None:
    if user:
        # Django ends the session only after this signal, and a socket could slip back in.
        request.session.flush()
        identity.close_sockets(user.pk)


@receiver(post_delete, sender=Player)
def close_sockets_on_deletion(instance: Player, **_: Any) -> None:
    identity.close_sockets(instance.pk)
