"""Accounts on a running site, with sockets open."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.rooms.protocol import Close
from tests.leaderboard.runs import PASSWORD
from tests.sockets import Guest, Socket


def sign_up(guest):
    name = f"Pupil {secrets.token_hex(4)}"
    guest.get("/accounts/signup/")
    guest.post("/accounts/signup/", username=name, password1=PASSWORD)
    return name


def sign_out(player):
    player.post("/accounts/logout/")


def delete(player):
    player.post("/accounts/delete/", password=PASSWORD)


def ban(player):
    banning = f"set_banned(Player.objects.get(pk={player.id}), True)"
    player.site.shell(f"from games.players.identity import set_banned; {banning}")


@pytest.mark.parametrize("deed", [sign_out, delete, ban])
def test_a_players_sockets_close_and_their_session_opens_no_other(site, deed):
    sign_up(player := Guest(site))
    session, code = player.cookie("sessionid"), player.open_room("tower")
    sockets = [player.join(code), player.play("slide", "level")]
    deed(player)
    assert [socket.close_code() for socket in sockets] == [Close.RECONNECT] * 2
    assert Socket(site, f"/ws/r/{code}/", session).close_code() == Close.NO_PLAYER


def test_a_class_of_thirty_joins_a_room_and_signs_up_at_once_from_one_address(site):
    code = Guest(site).open_room("slide")

    def arrive(_):
        pupil = Guest(site)
        pupil.join(code)
        return sign_up(pupil), pupil.join(code)

    with ThreadPoolExecutor(30) as pool:
        names, sockets = zip(*pool.map(arrive, range(30)), strict=True)
    sockets[0].until(lambda one: {member["name"] for member in one.room["members"]} >= set(names))
    for socket in sockets:
        socket.close()
