"""Django's sessions in the database, which every page and socket reads."""

from typing import Any, Final

from django.contrib.sessions.backends import db
from django.utils import timezone

from games import statements

_LIVE: Final = (
    "SELECT session_data FROM django_session WHERE session_key = %(key)s AND expire_date > %(now)s"
)


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        # A cookie can hold a NUL, and PostgreSQL refuses to look for one.
        if key.isalnum() and (found := statements.fetch(_LIVE, key=key, now=timezone.now())):
            return self.decode(found[0][0])
        self._session_key = None
        return {}
