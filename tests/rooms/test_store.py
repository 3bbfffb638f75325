"""One contract, held by both room stores."""

import pytest

from games.rooms.store.contract import RECHECK, Claimed, OwnedBy, ReplayChunk, StoreAway, Write
from games.rooms.store.in_redis import RedisStore
from games.rooms.store.in_sqlite import SqliteStore
from tests.services import free_port, wait_for

NOW, LONG = 1_000_000, 600_000
BINARY = bytes(range(256))


@pytest.fixture(params=["sqlite", "redis"])
def store(request, tmp_path):
    """Has leases "a" and "b", and a room that "a" owns."""
    if request.param == "redis":
        made = RedisStore(request.getfixturevalue("redis_url"))
    else:
        made = SqliteStore(tmp_path / "rooms.sqlite3")
    made.open_lease("a", LONG)
    made.open_lease("b", LONG)
    assert made.create(Write("ROOM", snapshot=BINARY, listing=b"listed"), NOW)
    assert made.claim("ROOM", "a", NOW, "take") == Claimed(1, BINARY, [])
    return made


def write(store, token="a", **fields):
    return store.write(token, LONG, [Write("ROOM", **fields)], NOW).lost


def test_a_code_is_given_out_once(store):
    assert not store.create(Write("ROOM", snapshot=b"other"), NOW)
    assert (store.exists("ROOM"), store.exists("NONE")) == (True, False)
    assert store.snapshots() == [BINARY]


def test_a_room_has_one_owner(store):
    assert store.claim("ROOM", "b", NOW, "make") == OwnedBy("a")


def test_only_make_creates_a_room_and_ask_takes_none(store):
    store.close_lease("a")
    assert store.claim("ROOM", "b", NOW, "ask") is None
    assert store.claim("SOLO", "b", NOW, "take") is None
    assert store.claim("SOLO", "b", NOW, "make") == Claimed(1, None, [])


def test_the_next_owner_gets_the_last_snapshot_and_what_followed_it(store):
    for fields in ({"journal": b"old"}, {"snapshot": b"new"}, {"journal": b"1"}, {"journal": b"2"}):
        assert write(store, **fields) == []
    store.close_lease("a")
    assert store.claim("ROOM", "b", NOW, "take") == Claimed(2, b"new", [b"1", b"2"])


def test_a_lease_that_is_not_renewed_lapses_and_can_do_nothing(store):
    store.write("a", 1, [], NOW)
    wait_for(lambda: store.write("b", LONG, [], NOW, watch=["a", "b"]).lapsed == ["a"])
    with pytest.raises(StoreAway):
        write(store, journal=b"stale")
    with pytest.raises(StoreAway):
        store.claim("ROOM", "a", NOW, "take")
    assert store.claim("ROOM", "b", NOW, "take") == Claimed(2, BINARY, [])


def test_a_write_to_anothers_room_changes_nothing_and_spoils_no_other(store):
    store.claim("MINE", "b", NOW, "make")
    stale = Write("ROOM", snapshot=b"x", chunks=[ReplayChunk("m", 0, b"x")], endings=[("m", b"x")])
    assert store.write("b", LONG, [stale, Write("MINE", snapshot=b"y")], NOW).lost == ["ROOM"]
    assert (store.replay("m"), store.endings_before(NOW, 9)) == ([], [])
    assert store.claim("ROOM", "a", NOW, "take").snapshot == BINARY
    assert store.claim("MINE", "b", NOW, "take").snapshot == b"y"


def test_an_owner_takes_back_rooms_that_are_untouched_or_wiped_but_not_taken(store):
    store.claim("KEPT", "a", NOW, "make")
    store.close_lease("a")
    store.claim("ROOM", "b", NOW, "take")
    store.open_lease("a2", LONG)
    assert store.reclaim({"ROOM": 1, "KEPT": 1, "WIPED": 5}, "a2", NOW) == ["ROOM"]
    assert store.claim("KEPT", "b", NOW, "take") == OwnedBy("a2")
    assert store.claim("WIPED", "b", NOW, "take") == OwnedBy("a2")


def test_an_owner_that_never_heard_the_answer_can_take_its_rooms_back_again(store):
    for token in ("a/1", "a/2"):
        store.open_lease(token, LONG)
        assert store.reclaim({"ROOM": 1, "WIPED": 5}, token, NOW) == []
    assert store.claim("WIPED", "b", NOW, "take") == OwnedBy("a/2")
    assert store.reclaim({"WIPED": 5}, "b", NOW) == ["WIPED"]


def test_a_deleted_room_is_gone_and_cannot_be_brought_back(store):
    write(store, snapshot=b"last", then="delete")
    assert (store.exists("ROOM"), store.listings(public_only=False)) == (False, [])
    assert store.claim("ROOM", "b", NOW, "take") is None
    assert store.reclaim({"ROOM": 1}, "b", NOW) == ["ROOM"]
    assert store.claim("ROOM", "b", NOW, "make") == Claimed(3, None, [])


def test_a_released_room_is_free_and_comes_due_when_it_asked(store):
    later = NOW + 10 * RECHECK
    write(store, snapshot=b"last", then="release", due_at=later)
    assert store.take_due_rooms(later - 1, 9) == []
    assert store.take_due_rooms(later, 9) == ["ROOM"]
    assert store.take_due_rooms(later, 9) == []
    assert store.claim("ROOM", "b", later, "take") == Claimed(2, b"last", [])


def test_only_public_rooms_are_listed_to_everyone(store):
    assert (store.listings(public_only=True), store.listings(public_only=False)) == (
        [],
        [b"listed"],
    )
    write(store, snapshot=b"x", listing=b"open", public=True)
    assert store.listings(public_only=True) == [b"open"]
    write(store, snapshot=b"x", listing=b"shut")
    assert store.listings(public_only=True) == []


def test_an_ending_and_its_replay_outlive_the_room_until_they_are_forgotten(store):
    chunks = [ReplayChunk("m", number, bytes([number])) for number in range(12)]
    write(store, snapshot=b"x", chunks=chunks[:11])
    write(store, snapshot=b"x", chunks=chunks[10:], endings=[("m", BINARY)], then="delete")
    assert (store.endings_before(NOW - 1, 9), store.endings_before(NOW, 9)) == ([], [BINARY])
    assert store.replay("m") == [chunk.data for chunk in chunks]
    store.forget("m")
    assert (store.replay("m"), store.endings_before(NOW, 9)) == ([], [])


def test_an_unreachable_redis_is_reported_as_away():
    with pytest.raises(StoreAway):
        RedisStore(f"redis://127.0.0.1:{free_port()}").exists("ROOM")
