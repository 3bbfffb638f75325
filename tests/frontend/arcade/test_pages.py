import re

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.test import Client

from games.levels import stock
from games.rules.registry import all_games

pytestmark = pytest.mark.django_db


def open_room(client, **headers):
    return client.post("/rooms/", {"game": "slide"}, headers=headers).url


@pytest.mark.parametrize("game", all_games())
def test_a_game_has_a_cover_and_its_page_preloads_its_code(client, game):
    card = client.get("/").text.split(f'data-game="{game}"')[1]
    assert re.search(r'<img class="cover" src="([^"]+)', card)[1].startswith("/static/client/")
    linked = re.findall(r'"/static/(client/[^"]+)"', client.get(f"/play/{game}/").text)
    assert any(file.startswith(f"client/assets/{game}-") for file in linked)
    assert all(finders.find(file + ending) for file in linked for ending in ("", ".br", ".gz"))


@pytest.mark.parametrize("path", ["chess/", "slide/?mode=race", "slide/?mode=x", "chess/levels/"])
def test_what_cannot_be_played_alone_gets_a_friendly_page(client, path):
    response = client.get(f"/play/{path}")
    assert response.status_code == 404
    assert "A block is missing" in response.text


def test_a_host_is_offered_the_published_levels(client):
    stock.load()
    slug, label = client.get("/play/slide/levels/").json()["levels"][0]
    assert (slug, label.split(":")[0]) == ("classic-1", "Classic 1")


@pytest.mark.parametrize("typing", ["{lower}", " {spaced} ", "http://a.test/r/{lower}/?x=1"])
def test_a_code_is_understood_however_it_is_typed(client, typing):
    address = open_room(client)
    code = address.split("/")[2]
    typed = typing.format(lower=code.lower(), spaced=" ".join(code))
    assert client.get("/join/", {"code": typed}).url == address
    assert client.get("/join/", {"code": typed, "screen": ""}).url == f"{address}screen/"
    assert client.get(address.lower()).url == address


@pytest.mark.parametrize(
    ("typed", "shown"), [("BCDFGH", "BCDFGH"), ('"><b>', "&quot;&gt;&lt;b&gt;")]
)
def test_a_wrong_code_is_handed_back_to_be_corrected(client, typed, shown):
    response = client.get("/join/", {"code": typed}, follow=True)
    assert response.status_code == 404
    assert f'value="{shown}"' in response.text


@pytest.mark.parametrize(
    ("public", "lan", "browsed", "invited"),
    [
        ("https://play.test", "http://10.0.0.2:8000", "box.local", "https://play.test"),
        ("", "http://10.0.0.2:8000", "box.local:8000", "http://box.local:8000"),
        ("", "http://10.0.0.2:8000", "localhost:8000", "http://10.0.0.2:8000"),
        ("", "http://10.0.0.2:8000", "[::1]:8000", "http://10.0.0.2:8000"),
    ],
)
def test_an_invite_holds_an_address_that_friends_can_reach(
    client, settings, public, lan, browsed, invited
):
    settings.PUBLIC_URL, settings.LAN_URL = public, lan
    address = open_room(client)
    page = client.get(address, headers={"host": browsed}).text
    assert f'value="{invited}{address}"' in page
    assert 'class="qr"' in page


def test_on_loopback_alone_the_room_says_how_to_let_friends_in(client):
    page = client.get(open_room(client), headers={"host": "127.0.0.1:8000"}).text
    assert "<code>--lan</code>" in page
    assert "Invite link" not in page


def test_a_private_room_is_not_listed(client):
    assert open_room(client) not in client.get("/").text


def test_errors_have_pages_of_their_own(client):
    assert "BLOCKYARD_URL" in client.get("/", headers={"host": "elsewhere.test"}).text
    assert "gone stale" in Client(enforce_csrf_checks=True).post("/rooms/").text
    assert "toppled" in render_to_string("500.html")
