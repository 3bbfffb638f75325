"""How allauth's sign-up, sign-in and sign-out carry a guest along."""

import logging
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest

from games.players import identity, signals
from games.players.guests import GUEST_KEY, session_guest
from games.players.models import Player

logger = logging.getLogger(__name__)


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password do not match.",
        "too_many_login_attempts": "Too many wrong passwords. Try again in five minutes.",
        "enter_current_password": "That is not your password.",
    }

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

    def get_reset_password_from_key_url(self, key: str) -> str:
        """The site's own address, where it has one: a request's Host is its sender's word."""
        url: str = super().get_reset_password_from_key_url(key)
        return settings.PUBLIC_URL + urlsplit(url).path if settings.PUBLIC_URL else url

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """A mail server that is down must not stop anyone from signing up."""
        try:
            super().send_mail(template_prefix, email, context)
        except OSError as fault:
            logger.error("Mail could not be sent. Check EMAIL_URL: %s", fault)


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


@receiver(post_save, sender=Player)
def close_sockets_on_new_password(instance: Player, created: bool, **_: Any) -> None:
    """A new password ends every other session, and their sockets must go with them."""
    if not created and instance._password is not None:  # type: ignore[attr-defined]
        identity.close_sockets(instance.pk)
