"""The one-time link that creates a site's first admin."""

import secrets
from datetime import timedelta
from typing import Final

from django.core.signing import BadSignature, TimestampSigner
from django.urls import reverse

from games.players.models import Player

LASTS: Final = timedelta(days=1)
_SALT: Final = "first-admin"


def issue_link() -> str | None:
    """A signed path, so any worker can check it. It stops working once there is an admin."""
    if admin_exists():
        return None
    return reverse("first-admin", args=[TimestampSigner(salt=_SALT).sign(secrets.token_hex(4))])


def is_valid(token: str) -> bool:
    try:
        TimestampSigner(salt=_SALT).unsign(token, max_age=LASTS)
    except BadSignature:
        return False
    return not admin_exists()


def admin_exists() -> bool:
    return Player.objects.filter(is_superuser=True).exists()
