import gzip
import re

import pytest
from django.test import Client

from games.players import first_admin, identity, signals
from games.players.models import Player
from games.rooms.protocol import SeatInfo, encode
from leaderboard.models import Match, Replay
from tests.leaderboard.runs import PASSWORD, account, ending, play, seat, site, standing_on
from tests.services import free_port

pytestmark = pytest.mark.django_db


@pytest.fixture
def closed(monkeypatch):
    """The ids of the players whose sockets have been told to close."""
    ids = []
    monkeypatch.setattr("django.db.transaction.on_commit", lambda call, **_: call())
    monkeypatch.setattr(
        signals.identity_changed, "send", lambda _, player_id: ids.append(player_id)
    )
    return ids


@pytest.fixture
def mail_server(settings):
    settings.SENDS_MAIL = True
    settings.ACCOUNT_EMAIL_VERIFICATION = "optional"


def as_guest(client):
    client.post("/players/name/", {"name": "Visitor"})
    return Player.objects.named("Visitor")


def who(client):
    return site.identify(client.cookies["sessionid"].value)


def sign_up(client, name, **fields):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, **fields})


def sign_in(client, name, password=PASSWORD):
    return client.post("/accounts/login/", {"login": name, "password": password})


def test_a_guest_who_signs_up_is_the_same_player_and_may_keep_their_name(client, closed):
    play(visitor := as_guest(client), 9)
    closed.clear()
    assert 'value="Visitor"' in client.get("/accounts/signup/").text
    sign_up(client, "Visitor")
    assert (who(client).id, who(client).account) == (visitor.pk, True)
    assert standing_on() == [("Visitor", 9)]
    assert set(closed) == {visitor.pk}


def test_a_guest_who_signs_in_brings_their_scores_and_their_seat(client, closed):
    play(ada := account("Zoë"), 3)
    play(visitor := as_guest(client), 9)
    closed.clear()
    sign_in(client, "ZOË")
    assert (who(client).id, who(client).formerly) == (ada.pk, (visitor.pk,))
    assert standing_on() == [("Zoë", 9)]
    assert closed == [visitor.pk]


def test_nobody_signs_up_under_another_guests_name_or_in_as_a_guest(client):
    as_guest(Client())
    assert "already has that name" in sign_up(client, "VISITOR").text
    assert "do not match" in sign_in(client, "Visitor", "!").text


def test_a_class_of_thirty_signs_up_from_one_address():
    assert {sign_up(Client(), f"Pupil {number}").status_code for number in range(30)} == {302}


def test_wrong_passwords_are_limited_by_name_for_the_admin_too(client):
    account("Zoë", is_staff=True, is_superuser=True)
    direct = client.post("/admin/login/", {"username": "Zoë", "password": PASSWORD})
    assert direct.url.startswith("/accounts/login/")
    for name in ("Zoë", "ZOË", "zoe\u0308", "Ｚoë", "Zoë"):
        assert "do not match" in sign_in(client, name, "wrong").text
    assert "Too many wrong" in sign_in(client, "Zoë").text


@pytest.mark.slow
def test_sign_in_works_and_stays_limited_while_redis_is_away(client, settings):
    nowhere = f"redis://127.0.0.1:{free_port()}"
    backend = "games.players.cache.RedisOrLocalCache"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": nowhere}}
    account("Ada")
    assert sign_in(Client(), "Ada").status_code == 302
    for _ in range(5):
        sign_in(client, "Somebody", "wrong")
    assert "Too many wrong" in sign_in(client, "Somebody").text


@pytest.mark.parametrize("deed", ["sign out", "ban", "delete", "new password"])
def test_sockets_close_and_cannot_come_back(client, closed, deed):
    client.force_login(ada := account("Ada"))
    ada_id, key = ada.pk, client.session.session_key
    if deed == "sign out":
        client.post("/accounts/logout/")
    elif deed == "ban":
        identity.set_banned(ada, True)
    elif deed == "delete":
        client.post("/accounts/delete/", {"password": PASSWORD})
    else:
        new = dict.fromkeys(["password1", "password2"], "quite another one")
        client.post("/accounts/password/change/", {"oldpassword": PASSWORD, **new})
        assert who(client).id == ada_id
    assert closed == [ada_id]
    assert site.identify(key) is None


def test_a_forgotten_password_is_reset_by_mail(client, mail_server, mailoutbox, settings):
    settings.PUBLIC_URL = "https://arcade.example"
    sign_up(Client(), "Ada", email="ada@example.com")
    client.post("/accounts/password/reset/", {"email": "ada@example.com"})
    link = re.search(r"https://arcade.example(\S+)", mailoutbox[-1].body)[1]
    client.post(
        client.get(link).url, dict.fromkeys(["password1", "password2"], "quite another one")
    )
    assert sign_in(Client(), "Ada", "quite another one").status_code == 302


def test_signing_up_survives_a_mail_server_that_is_down(client, mail_server, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    sign_up(client, "Ada", email="ada@example.com")
    assert who(client).name == "Ada"


def test_a_player_exports_their_data(client):
    play(ada := account("李明"), 9)
    client.force_login(ada)
    export = client.get("/accounts/export/")
    assert export.json()["player"]["name"] == "李明"
    assert [(run["game"], run["score"]) for run in export.json()["results"]] == [("tower", 9)]
    assert ada.password not in export.text


def test_deletion_needs_the_password_and_leaves_no_trace_even_in_a_rivals_replay(client):
    ada, bo = account("Ada"), account("Bo")
    play(ada, 9)
    sync = {"type": "sync", "seats": [SeatInfo(bo.pk, "Bo"), SeatInfo(ada.pk, "Ada")]}
    frame = encode([1, 50, 0, {"rows": {3: 7}}, [], {0: 1}])
    site.record(ending(seat(bo, 5), seat(ada, 3)), gzip.compress(encode(sync) + frame))
    client.force_login(ada)
    assert "not your password" in client.post("/accounts/delete/", {"password": "wrong"}).text
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert (list(Player.objects.all()), Match.objects.count(), standing_on()) == ([bo], 1, [])
    replay = gzip.decompress(Replay.objects.get().data)
    assert b"Ada" not in replay
    assert b"Bo" in replay
    assert replay.endswith(frame)


def test_a_guest_can_delete_their_data_and_the_only_admin_cannot_go(client, admin_client):
    as_guest(client)
    client.post("/accounts/delete/")
    assert "only admin" in admin_client.post("/accounts/delete/", {"password": "password"}).text
    assert [player.name for player in Player.objects.all()] == ["admin"]


def test_the_first_admins_link_works_once(client):
    link = first_admin.issue_link()
    fields = dict.fromkeys(["password1", "password2"], PASSWORD)
    assert client.post(link[:-2] + "!/", {"username": "Forger", **fields}).status_code == 410
    assert "Create the admin" in client.get(link).text
    assert "Run the yard" in client.post(link, {"username": "Ada", **fields}, follow=True).text
    assert Client().post(link, {"username": "Second", **fields}).status_code == 410
    assert first_admin.issue_link() is None
