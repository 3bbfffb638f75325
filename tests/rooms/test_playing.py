"""A match in a room: inputs, frames, endings and changes of owner."""

import gzip

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rooms import replay
from games.rooms.play.patches import patch_between
from games.rooms.protocol import Close, encode
from games.rules.units import MINUTE, SECOND
from tests.mirror import Mirror, patched
from tests.rooms.rig import Rig
from tests.rules.counting import Counting


def scores(client):
    return [view["score"] for view in client.views]


def test_a_move_reaches_everyone_at_once():
    ann, bob = Rig().race()
    ann.move(amount=4)
    assert scores(ann) == scores(bob) == [4, 0]
    assert (ann.applied, bob.applied) == (1, 0)


def test_pings_go_with_frames_when_they_can_and_are_no_more_frequent_for_it():
    rig = Rig()
    ann, _ = rig.race()
    with_a_frame = alone = 0
    for _ in range(100):
        before = ann.ping
        rig.wait(300)
        alone += ann.ping is not before
        before = ann.ping
        with_a_frame += ann.move().ping is not before
    assert (with_a_frame, alone) == (30, 0)


def test_a_move_sent_twice_or_out_of_turn_changes_nothing():
    ann, bob = Rig().race()
    ann.move(seq=1).move(seq=1).move(seq=3)
    ann.say("input", match="another", seq=2, at=0, action={"do": "add"})
    assert scores(bob) == [1, 0]


def test_a_move_cannot_name_another_seat_or_a_score():
    ann, bob = Rig().race()
    action = {"do": "add", "seat": 1, "score": 999}
    ann.say("input", match=ann.sync["match"], seq=1, at=0, action=action, seat=1, score=999)
    assert scores(bob) == [1, 0]


@pytest.mark.parametrize("action", [{"do": "add", "amount": 0}, {"do": "fly"}, 7, None])
def test_a_refused_move_is_explained_to_its_player_alone(action):
    ann, bob = Rig().race()
    ann.say("input", match=ann.sync["match"], seq=1, at=0, action=action)
    assert [refusal["seq"] for refusal in ann.refusals] == [1]
    assert (bob.refusals, bob.frame) == ([], 0)
    assert scores(ann.move()) == [1, 0]


def test_a_watcher_cannot_move():
    rig = Rig()
    ann, _ = rig.race()
    late = rig.join(3).move()
    assert "watching" in late.notices[0]
    assert scores(ann) == [0, 0]


def test_no_move_counts_during_the_countdown():
    rig = Rig()
    ann, bob = rig.join(1), rig.join(2)
    ann.say("ready", ready=True)
    bob.say("ready", ready=True).move()
    assert (bob.clock["state"], scores(bob)) == ("countdown", [0, 0])


@pytest.mark.parametrize(("ago", "believed"), [(0, 1), (250, 1), (450, 1), (451, 0), (-1, 0)])
def test_a_moves_own_time_is_believed_only_as_far_as_the_delay_explains(ago, believed):
    rig = Rig()
    ann, _ = rig.race()
    ann.delay = 200
    rig.wait(10 * SECOND)
    ann.move(ago=ago)
    assert ann.view["made"] == (ann.time - ago if believed else None)
    assert ann.ping["round_trip"] == 200


def test_concealed_fields_and_events_reach_only_their_player():
    rig = Rig("blind")
    ann, bob = rig.race()
    ann.move(amount=2)
    late = rig.join(3)
    assert [view["secret"] for view in ann.views] == ["piece 2", None]
    assert [view["secret"] for view in bob.views] == [None, "next piece"]
    assert [view["secret"] for view in late.views] == [None, None]
    assert scores(bob) == [2, 0]
    assert bob.gaps == 0


def test_a_winner_is_announced_only_once_the_ending_is_stored():
    rig = Rig()
    ann, bob = rig.race()
    rig.storing = False
    ann.move().move("end")
    bob.move("end")
    assert (ann.clock["state"], ann.outcome, ann.member(1)["wins"]) == ("over", None, 0)
    rig.storing = True
    rig.settle()
    assert (ann.outcome["places"], ann.member(1)["wins"]) == ([1, 2], 1)
    assert ann.recorded


def test_a_move_is_called_stored_only_once_it_is():
    rig = Rig()
    ann, _ = rig.race()
    ann.move()
    rig.storing = False
    ann.move()
    rig.wait(2 * SECOND)
    assert (ann.applied, ann.ping["stored"]) == (2, 1)


def test_a_client_that_stops_reading_is_skipped_and_then_told_everything():
    rig = Rig()
    ann, bob = rig.race()
    bob.answering = False
    rig.wait(6 * SECOND)
    received = bob.bytes_received
    for _ in range(50):
        ann.move()
    assert bob.bytes_received == received
    bob.answering = True
    rig.wait(1)
    assert (scores(bob), bob.gaps) == ([50, 0], 0)


def test_a_silent_socket_is_closed_and_its_seat_held():
    rig = Rig()
    ann, bob = rig.race()
    bob.answering = False
    rig.wait(17 * SECOND)
    assert (bob.closed, ann.member(2)["connected"]) == (Close.SILENT, False)
    assert rig.join(2).seat == 1


def test_nobody_misses_a_frame_while_others_come_and_go():
    rig = Rig()
    ann, bob = rig.race()
    for visitor in range(3, 40):
        watcher = rig.join(visitor)
        ann.move()
        assert scores(watcher) == scores(bob)
        watcher.drop()
    assert (bob.frame, bob.gaps) == (37, 0)


def test_after_a_crash_the_match_counts_down_and_goes_on_from_what_was_stored():
    rig = Rig()
    ann, bob = rig.race()
    ann.move(amount=3).move(amount=0)
    bob.move(amount=5)
    rig.storing = False
    ann.move(amount=100)
    rig.crash()
    ann = rig.join(1)
    assert (scores(ann), ann.applied, ann.clock["state"]) == ([3, 5], 2, "countdown")
    rig.wait(3 * SECOND)
    assert scores(ann.move(amount=100)) == [103, 5]


def test_a_replay_is_whole_across_snapshots_and_crashes():
    rig = Rig()
    ann, bob = rig.race()
    for _ in range(3):
        for _ in range(45):
            ann.move()
        rig.crash()
        ann, bob = rig.join(1), rig.join(2)
        rig.wait(3 * SECOND)
    ann.move("end")
    bob.move("end")
    (ending,) = rig.endings.values()
    stored = replay.assemble(ending, [rig.chunks[key] for key in sorted(rig.chunks)])
    reader, watched = msgpack.Unpacker(strict_map_key=False), Mirror()
    reader.feed(gzip.decompress(stored))
    header, *messages = reader
    for message in messages:
        watched.take(encode(message))
    assert (header["format"], header["standings"][0]["score"]) == (1, 135)
    assert (scores(watched), watched.gaps, watched.frame) == ([135, 0], 0, 137)


def test_a_snapshot_from_other_rules_ends_its_match_with_the_score_so_far(monkeypatch):
    rig = Rig()
    ann, _ = rig.race()
    ann.move(amount=8)
    rig.join(3)
    monkeypatch.setattr(Counting, "version", 2)
    rig.crash()
    (ending,) = rig.endings.values()
    assert (ending.rules_version, [seat.standing.score for seat in ending.seats]) == (1, [8, 0])
    assert not rig.join(1).room["playing"]


def test_a_suspended_room_stands_still_and_then_counts_down():
    rig = Rig()
    ann, _ = rig.race()
    rig.wait(SECOND)
    rig.room.suspend(rig.now)
    stood_at = ann.clock["time"]
    rig.wait(10 * MINUTE)
    ann.move()
    assert (ann.clock["state"], scores(ann)) == ("waiting", [0, 0])
    rig.room.reinstate(rig.now)
    assert (ann.clock["state"], ann.clock["time"]) == ("countdown", stood_at)


def test_bots_play_their_seats_and_are_labelled():
    rig = Rig()
    ann = rig.join(1).say("addbot", skill="hard").say("ready", ready=True)
    rig.wait(3 * SECOND)
    ann.move("end")
    rig.wait(3 * SECOND)
    assert [seat["bot"] for seat in ann.sync["seats"]] == [None, "hard"]
    assert (scores(ann), ann.outcome["places"]) == ([0, 3], [2, 1])


values = st.integers(0, 2) | st.none() | st.lists(st.integers(0, 1), max_size=9)


@given(st.lists(st.tuples(values, values), min_size=3, max_size=3))
def test_a_patch_turns_the_old_view_into_the_new(pairs):
    old, new = zip(*pairs, strict=True)
    patch = patch_between("abc", old, new)
    assert patched(dict(zip("abc", old, strict=True)), patch) == dict(zip("abc", new, strict=True))


def test_a_long_list_is_patched_by_index():
    old = list(range(100))
    assert patch_between(["cells"], [old], [[7, *old[1:], 8]]) == {"cells": {0: 7, 100: 8}}
