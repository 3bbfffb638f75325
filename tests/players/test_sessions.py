import pytest
from django.contrib.sessions.backends import db

from games.players.sessions import SessionStore

pytestmark = pytest.mark.django_db


def stored(seconds):
    session = db.SessionStore()
    session["guest"] = 7
    session.set_expiry(seconds)
    session.create()
    return session.session_key


def test_a_session_that_django_stored_is_read():
    assert SessionStore(stored(60))["guest"] == 7


@pytest.mark.parametrize("key", [lambda: stored(-1), lambda: "a" * 32, lambda: "with a \0 in it"])
def test_a_key_that_has_expired_or_was_made_up_is_never_adopted(key):
    session = SessionStore(key())
    assert (dict(session.items()), session.session_key) == ({}, None)
