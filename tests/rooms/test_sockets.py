"""Real sockets on a real server: what it lets in, and what it does with bad input."""

import random

import msgspec
import pytest
from websockets.exceptions import InvalidStatus

from games.rooms.protocol import ClientMessage, Close
from tests.services import wait_for
from tests.sockets import Guest, Socket, start_match

encode = msgspec.msgpack.encode


@pytest.fixture
def race(site):
    host, friend = Guest(site), Guest(site)
    code = host.open_room("merge")
    sockets = [host.join(code), friend.join(code)]
    start_match(sockets)
    yield sockets
    for socket in sockets:
        socket.send("leave")


@pytest.mark.parametrize(
    ("payload", "code"),
    [
        (b"\xc1", Close.MALFORMED),
        (b"", Close.MALFORMED),
        ("text", Close.MALFORMED),
        (encode({"type": "score", "score": 9999}), Close.MALFORMED),
        (encode({"type": "ready", "ready": "yes"}), Close.MALFORMED),
        (b"\x82\xa4type\xa3say\xa4text\xa2\xff\xfe", Close.MALFORMED),
        (b"\x91" * 4000, Close.MALFORMED),
    ],
    ids=range(7),
)
def test_a_bad_message_closes_its_socket_with_a_reason_and_disturbs_nobody(race, payload, code):
    sender, other = race
    sender.connection.send(payload)
    assert (sender.close_code(), bool(sender.closed[1])) == (code, True)
    assert other.move({"column": 0}).view["score"] > 0
    assert (other.views[0]["score"], other.gaps) == (0, 0)


def test_seeded_nonsense_raises_nothing_on_the_server(start_site):
    site = start_site(limits={"commands_per_second": 10_000, "messages_per_second": 10_000})
    luck, guests = random.Random(8), [Guest(site) for _ in range(3)]
    code = guests[0].open_room("merge")
    paths = [f"/ws/r/{code}/"] * 3 + [f"/ws/solo/{guests[0].id}/merge/endless/"]
    words = ["merge", "tower", "race", "level", "level-race", "easy", "🔥", "", "\x00", "daily:x"]

    def value(depth=0):
        plain = [luck.choice(words), luck.randint(-2, 6), luck.random() < 0.5, None, 2**63]
        if depth:
            return luck.choice(plain)
        choice = {name: luck.choice(words) for name in luck.sample(["level", "challenge"], 1)}
        choice |= {"game": luck.choice(words[:2]), "mode": luck.choice(words[2:5])}
        return luck.choice([*plain, [value(1)], {"column": value(1)}, choice])

    def message(socket):
        kind = luck.choice(ClientMessage.__args__)
        for _ in range(200):
            fields = {name: value() for name in kind.__struct_fields__}
            if "match" in fields and socket.sync:
                fields |= {"match": socket.sync["match"], "seq": socket.applied + 1}
            data = bytearray(encode({"type": kind.__name__.lower(), **fields}))
            if luck.random() < 0.002:
                data[luck.randrange(len(data))] = luck.randrange(256)
                break
            try:
                msgspec.msgpack.decode(data, type=kind)
                break
            except msgspec.ValidationError:
                continue
        return bytes(data)

    for _ in range(40):
        sockets = [guest.connect(path) for guest, path in zip(guests * 2, paths, strict=False)]
        for socket in sockets:
            socket.until(lambda each: each.room or each.closed)
        for socket in luck.choices(sockets, k=60):
            socket.send_bytes(message(socket))
        for socket in sockets:
            socket.close()
    assert Guest(site).play("merge", "endless").move({"column": 0}).view["score"] > 0
    assert "Traceback" not in site.log()


@pytest.mark.parametrize("origin", ["http://example.org", "http://127.0.0.1:1", "null"])
def test_a_socket_from_another_page_is_refused(site, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Guest(site).play("tower", "endless", origin=origin)


def test_a_socket_is_told_what_to_do_when_it_cannot_come_in(site):
    guest = Guest(site)
    solo = f"/ws/solo/{guest.id}"
    refusals = {
        "/ws/r/BBBBBB/": (Close.NO_ROOM, "no room with that code"),
        f"{solo}/chess/endless/": (Close.NO_ROOM, "no such game"),
        f"{solo}/tower/race/": (Close.NO_ROOM, "friends"),
        f"{solo}/tower/level/?level=nowhere": (Close.NO_ROOM, "level"),
        f"{solo}/tower/level/?level={'x' * 99}": (Close.NO_ROOM, "damaged"),
        f"/ws/solo/{guest.id + 1}/tower/endless/": (Close.NO_PLAYER, "Reload"),
    }
    for path, (code, words) in refusals.items():
        socket = guest.connect(path)
        assert socket.close_code() == code
        assert words in socket.closed[1]
    assert Socket(site, f"{solo}/tower/endless/", "expired").close_code() == Close.NO_PLAYER


def test_quick_match_brings_two_strangers_together(site):
    strangers = [Guest(site), Guest(site)]
    codes = []
    for stranger in strangers:
        stranger.get("/")
        codes.append(stranger.post("/rooms/quick/", game="puzzle").split("/")[-2])
    assert codes[0] == codes[1]
    for socket in [stranger.join(codes[0]) for stranger in strangers]:
        assert len(socket.until(lambda each: each.running).sync["seats"]) == 2


def test_an_admin_can_close_a_room_on_any_worker(site):
    host = Guest(site)
    code = host.open_room("tower")
    socket = host.join(code)
    site.shell(f"from games.rooms import lobby; lobby.close_room({code!r})")
    assert socket.close_code() == Close.ROOM_CLOSED
    wait_for(lambda: host.connect(f"/ws/r/{code}/").close_code() == Close.NO_ROOM)
