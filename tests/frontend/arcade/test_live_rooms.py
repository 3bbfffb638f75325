import pytest
from django.contrib.auth.models import Permission

from games.players.models import Player
from games.rooms import lobby
from games.rooms.protocol import Choice
from games.rooms.store.in_redis import RedisStore
from tests.services import free_port

pytestmark = pytest.mark.django_db

LIST = "/admin/frontend/liveroom/"


@pytest.fixture
def code():
    return lobby.open_room(Choice("slide", "race"), 1)


def sign_in_staff(client, *permissions):
    staff = Player.objects.create(username="Keeper", is_staff=True)
    staff.user_permissions.set(Permission.objects.filter(codename__in=permissions))
    client.force_login(staff)


def test_a_visitor_is_sent_to_sign_in(client, code):
    assert "login" in client.get(LIST).url
    assert "login" in client.post(f"{LIST}{code}/close/").url


def test_staff_without_the_permission_see_no_codes(client, code):
    sign_in_staff(client)
    response = client.get(LIST)
    assert response.status_code == 403
    assert code not in response.text


def test_seeing_rooms_does_not_allow_closing_them(client, code):
    sign_in_staff(client, "view_liveroom")
    page = client.get(LIST).text
    assert f"/r/{code}/screen/" in page
    assert "Close room" not in page
    assert client.post(f"{LIST}{code}/close/").status_code == 403


def test_the_list_says_so_when_the_store_is_away(client, monkeypatch):
    sign_in_staff(client, "view_liveroom")
    monkeypatch.setattr(lobby, "room_store", lambda: RedisStore(f"redis://127.0.0.1:{free_port()}"))
    for path in (LIST, "/"):
        assert "Rooms are unavailable for a moment" in client.get(path).text
