import pytest

from games.rooms.ports import Prepared, Unavailable
from games.rooms.protocol import Close
from games.rules.units import MINUTE, SECOND
from tests.rooms.rig import Rig

WEEK = 7 * 24 * 60 * MINUTE


def solo(mode="solo"):
    rig = Rig(mode, "solo")
    player = rig.join(1)
    rig.wait(3 * SECOND)
    return rig, player


def recorded_scores(rig):
    return [ending.seats[0].standing.score for ending in rig.endings.values()]


def test_a_run_starts_by_itself():
    assert Rig("solo", "solo").join(1).running


def test_a_solo_countdown_takes_one_second():
    assert Rig("sprint", "solo").join(1).clock["countdown"] == SECOND


def test_a_pause_stops_the_clock_and_the_moves():
    rig, player = solo()
    stood_at = player.say("pause", paused=True).clock["time"]
    rig.wait(5 * MINUTE)
    assert player.move().view["score"] == 0
    player.say("pause", paused=False)
    assert (player.running, player.clock["time"]) == (True, stood_at)


@pytest.mark.parametrize(
    ("mode", "seconds", "ranks"), [("sprint", 3, 1), ("sprint", 5, 0), ("solo", 60, 1)]
)
def test_a_run_against_the_clock_stops_ranking_after_ten_seconds_of_pauses(mode, seconds, ranks):
    rig, player = solo(mode)
    player.move()
    for _ in range(2):
        player.say("pause", paused=True)
        rig.wait(seconds * SECOND)
        player.say("pause", paused=False)
        rig.wait(SECOND)
    player.move("end")
    (ending,) = rig.endings.values()
    assert (ending.unranked is None) == (player.clock["unranked"] is None) == bool(ranks)


def test_the_servers_own_pauses_are_not_counted():
    rig, player = solo("sprint")
    player.move()
    rig.now += MINUTE
    rig.crash()
    player = rig.join(1, resuming=True)
    rig.wait(3 * SECOND)
    assert (player.running, player.clock["unranked"], player.view["score"]) == (True, None, 1)


def test_a_dropped_run_is_paused_and_still_there_the_next_day():
    rig, player = solo()
    player.move(amount=6).drop()
    rig.wait(10 * SECOND)
    assert rig.fate == "release"
    rig.now += WEEK // 7
    rig.crash()
    player = rig.join(1)
    assert (player.clock["state"], player.view["score"]) == ("paused", 6)


def test_a_run_left_for_a_week_records_its_score():
    rig, player = solo()
    player.move(amount=6).drop()
    rig.wait(10 * SECOND)
    rig.now += WEEK
    rig.crash()
    rig.wait(SECOND)
    assert (recorded_scores(rig), rig.fate) == ([6], "delete")


def test_a_run_that_nobody_touched_leaves_nothing_behind():
    rig, player = solo()
    player.say("restart").drop()
    rig.wait(10 * SECOND)
    assert (rig.endings, rig.chunks, rig.fate) == ({}, {}, "delete")


def test_a_restart_records_the_run_and_carries_its_best_to_the_next():
    rig, player = solo()
    player.move(amount=9).say("restart")
    assert (recorded_scores(rig), player.view["score"], player.outcome) == ([9], 0, None)
    assert player.sync["seats"][0]["best"]["score"] == 9


def test_a_finished_run_shows_again_on_a_reconnect_but_not_on_a_fresh_visit():
    rig, player = solo()
    player.move().move("end").drop()
    assert rig.join(1, resuming=True).outcome["standings"][0]["score"] == 1
    fresh = rig.join(1)
    assert (fresh.running, fresh.outcome, fresh.view["score"]) == (True, None, 0)
    assert recorded_scores(rig) == [1]


def test_a_second_tab_takes_the_run_and_the_first_is_told():
    rig, first = solo()
    first.move()
    second = rig.join(1)
    assert (first.closed, second.running, second.move().view["score"]) == (Close.REPLACED, True, 2)


def test_a_run_that_cannot_be_prepared_says_why_and_loses_nothing():
    rig, player = solo()
    rig.prepared = Unavailable("You have had today's attempt.")
    player.move().say("restart")
    assert (player.notices, player.view["score"]) == (["You have had today's attempt."], 1)


def test_every_run_has_a_fresh_seed_unless_a_challenge_sets_one():
    rig, player = solo()
    player.move().say("restart")
    rig.prepared = Prepared(seed="ab" * 16)
    player.move().say("restart").move().say("restart")
    first, second, third = (ending.seed for ending in rig.endings.values())
    assert (len(first), len(second), third) == (32, 32, "ab" * 16)
    assert first != second
