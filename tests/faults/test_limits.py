"""The limits that docs/hosting.md states, against clients that go past them."""

import socket as tcp
from urllib.error import HTTPError

import pytest

from games.rooms.protocol import Close
from tests.services import wait_for
from tests.sockets import Guest


def test_a_class_gets_in_from_one_address(site):
    pupils = [Guest(site) for _ in range(30)]
    code = pupils[0].open_room("tower")
    sockets = [pupil.connect(f"/ws/r/{code}/") for pupil in pupils]
    for socket in sockets:
        socket.until(lambda each: each.room and len(each.room["members"]) == 30)
    assert sum(member["seated"] for member in sockets[0].room["members"]) == 8
    for socket in sockets:
        socket.close()


def test_the_stated_limits_refuse_clearly_and_leave_running_rooms_alone(start_site):
    limits = {"rooms_per_worker": 2, "sockets_per_player": 2, "sockets_per_address": 4}
    site = start_site(
        limits=limits | {"rooms_per_player_hour": 1, "wrong_codes_per_address_hour": 2}
    )
    ann, bob = Guest(site), Guest(site)
    code = ann.open_room("tower")
    running, _ = ann.play("merge", "endless"), ann.join(code)

    def refusal(guest, path):
        socket = guest.connect(path)
        code = socket.close_code()
        wait_for(lambda: "blockyard_players 2.0" in site.metrics())
        return code

    assert refusal(ann, f"/ws/r/{code}/?display=1") == Close.TOO_MANY
    assert refusal(bob, f"/ws/solo/{bob.id}/tower/endless/") == Close.SERVER_FULL
    with pytest.raises(HTTPError, match="429"):
        ann.open_room("tower")
    for wrong, status in (("BBBBBB", "404"), ("CCCCCC", "404"), (code, "429")):
        with pytest.raises(HTTPError, match=status):
            bob.get(f"/r/{wrong}/")
    assert refusal(bob, f"/ws/r/{code}/") == Close.NO_ROOM
    assert running.move({"column": 0}).view["score"] > 0


def test_an_oversized_request_is_refused_before_it_is_all_taken_in(site):
    with tcp.create_connection(("127.0.0.1", site.port)) as connection:
        head = "POST /rooms/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999999\r\n\r\n"
        connection.sendall(head.encode() + b"x")
        assert b"413" in connection.recv(200)


def test_a_flood_or_a_huge_message_is_cut_off_but_mashing_keys_is_not(site):
    flooder, shouter, masher = (Guest(site).play("merge", "endless") for _ in range(3))
    for _ in range(200):
        masher.send("pong", nonce=0)
    for _ in range(5000):
        flooder.send("pong", nonce=0)
    shouter.send("say", text="x" * 5000)
    assert (flooder.close_code(), shouter.close_code()) == (Close.TOO_FAST, Close.TOO_BIG)
    assert masher.until(lambda socket: socket.running).move({"column": 0}).view["score"] > 0


def test_a_client_that_falls_behind_is_sent_nothing_more_and_then_closed(cluster):
    player, _ = cluster.match("bomber")
    code = player.socket.room["code"]
    laggards = [Guest(cluster.proxy).join(code, worker) for worker in cluster.workers]
    for laggard in laggards:
        laggard.until(lambda socket: socket.frame).answering = False
    assert [laggard.close_code() for laggard in laggards] == [Close.SILENT] * 2
    # Frames stop after 4 s without an answer, and the socket closes after 15.
    assert all(laggard.time < player.socket.time - 5000 for laggard in laggards)
