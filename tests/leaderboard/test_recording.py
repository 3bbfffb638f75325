import random
from datetime import timedelta

import pytest
from django.utils import timezone

from games.levels import catalogue, playtest, stock
from games.levels.models import Level, Proof, Revision
from games.players import identity
from games.rooms.ports import Unavailable
from games.rooms.protocol import Choice
from games.rules.modes import Standing
from games.rules.registry import all_games
from leaderboard import standings
from leaderboard.models import Board, Entry, Match, Replay, Result
from tests.leaderboard.runs import (
    REPLAY,
    account,
    ending,
    finish,
    guest,
    play,
    seat,
    site,
    standing_on,
)

pytestmark = pytest.mark.django_db


def test_a_result_delivered_twice_counts_once():
    stock.load()
    level = catalogue.find("tower", None)
    seats = seat(account("Ada"), 9, won=True), seat(account("Bo"), 3, place=2)
    over = ending(*seats, mode="level-race", revision=level.revision, room="quick")
    assert site.record(over, REPLAY) == site.record(over, REPLAY)
    assert Result.objects.count() == 2
    assert Revision.objects.get(pk=level.revision).plays == 2
    assert Result.objects.first().player.ratings.get().matches == 1


def test_a_player_stands_once_with_their_best():
    ada = account("Ada")
    assert [play(ada, score).new_best for score in (5, 9, 9, 7)] == [True, True, False, False]
    assert standing_on() == [("Ada", 9)]


def test_the_earlier_of_two_equal_scores_ranks_first_whichever_is_stored_first():
    now = timezone.now()
    play(account("Late"), 9, at=now)
    play(account("Early"), 9, at=now - timedelta(seconds=1))
    assert standing_on() == [("Early", 9), ("Late", 9)]


def test_the_verdict_has_the_rank_the_best_and_the_next_player_to_beat():
    for name, score in [("Top", 30), ("Next", 20), ("Low", 1)]:
        play(account(name), score)
    play(ada := account("Ada"), 10)
    [verdict] = finish(seat(ada, 4))
    assert (verdict.rank, verdict.best, verdict.new_best) == (3, Standing(10), False)
    assert (verdict.next_to_beat.name, verdict.next_to_beat.standing.score) == ("Next", 20)
    [verdict] = finish(seat(ada, 31))
    assert (verdict.rank, verdict.new_best, verdict.next_to_beat) == (1, True, None)


def test_a_room_learns_each_players_best_before_a_match():
    play(ada := account("Ada"), 12)
    prepared = site.prepare(Choice("tower", "endless"), [ada.pk, guest("Bo").pk])
    assert prepared.bests == {ada.pk: Standing(12)}
    assert prepared.seed is None


def test_modes_and_rules_versions_have_boards_of_their_own():
    ada, bo = account("Ada"), account("Bo")
    play(ada, 5)
    play(ada, 50, rules_version=all_games()["tower"].version + 1)
    finish(seat(ada, 70), seat(bo, 60))
    assert standing_on() == [("Ada", 5)]
    assert Board.objects.filter(kind="scores").count() == 3


@pytest.mark.parametrize(
    ("score", "fields"),
    [(9, {"unranked": "Paused for too long."}), (9, {"challenge": "beat:x"}), (0, {})],
)
def test_a_run_that_does_not_rank_is_kept_and_says_why(score, fields):
    [verdict] = finish(seat(account("Ada"), score), **fields)
    assert verdict.note
    assert verdict.rank is None
    assert Result.objects.get().status == "unranked"
    assert not Entry.objects.exists()


def test_a_lost_level_does_not_rank_however_few_its_moves():
    stock.load()
    level = catalogue.find("slide", None)
    result = play(account("Ada"), 1, game="slide", mode="level", revision=level.revision)
    assert standing_on(result.board) == []


def test_bots_never_rank_and_a_race_beside_them_does():
    [verdict] = finish(seat(None, 99), seat(account("Ada"), 5, place=2))
    assert (verdict.seat, verdict.rank) == (1, 1)


def test_beating_bots_on_a_shared_board_does_not_rank():
    stock.load()
    arena = catalogue.find("bomber", None).revision
    [verdict] = finish(seat(account("Ada"), 3), seat(None, 0), game="bomber", revision=arena)
    assert "bots" in verdict.note
    assert not Entry.objects.exists()


def test_a_result_follows_a_guest_who_has_since_signed_in():
    visitor = guest("Visitor")
    over = ending(seat(visitor, 8))
    identity.merge(visitor, account("Ada"))
    site.record(over, REPLAY)
    assert standing_on() == [("Ada", 8)]


def test_a_deleted_players_result_is_dropped_and_the_others_stand():
    ada, bo = account("Ada"), account("Bo")
    race, solo = ending(seat(ada, 8), seat(bo, 6, place=2)), ending(seat(ada, 3))
    identity.erase(ada)
    assert [verdict.seat for verdict in site.record(race, REPLAY)] == [1]
    assert site.record(solo, REPLAY) == []
    assert Match.objects.count() == 1


def test_a_play_test_proves_its_draft_and_stores_no_result():
    stock.load()
    Proof.objects.all().delete()
    draft = Level.objects.filter(game="tower").first()
    key = playtest.begin(draft, draft.content)
    prepared = site.prepare(Choice("tower", "level", challenge=key), [])
    assert prepared.unranked
    finish(seat(account("Ada"), 3, won=True), mode="level", challenge=prepared.challenge)
    assert Proof.objects.count() == 1
    assert not Result.objects.exists()
    with pytest.raises(Unavailable):
        site.prepare(Choice("slide", "level", challenge=key), [])


@pytest.mark.parametrize("challenge", ["nonsense", "daily:soon", "beat:", "beat:\0", "test:x"])
def test_an_unknown_challenge_is_refused(challenge):
    with pytest.raises(Unavailable):
        site.prepare(Choice("tower", "endless", challenge=challenge), [account("Ada").pk])


def test_the_overall_board_rewards_being_good_at_every_game():
    specialist, all_rounder = account("Specialist"), account("All-rounder")
    play(specialist, 1023)
    for game in all_games():
        play(all_rounder, 7, game=game)
    assert standing_on(standings.overall_board()) == [
        ("All-rounder", 300 * len(all_games())),
        ("Specialist", 1000),
    ]


def test_the_overall_board_drops_a_game_whose_rules_have_changed(monkeypatch):
    play(ada := account("Ada"), 7)
    play(ada, 3, game="slide")
    tower = all_games()["tower"]
    monkeypatch.setattr(type(tower), "version", tower.version + 1)
    assert standing_on(standings.overall_board()) == [("Ada", 200)]


def test_recording_one_by_one_makes_the_boards_that_a_rebuild_would(clock):
    luck, players = random.Random(5), [account("Ada"), guest("Bo"), guest("Cy")]
    for _ in range(40):
        at = clock.now - timedelta(days=luck.choice([0, 0, 2, 9]), seconds=luck.randrange(3))
        finish(
            seat(luck.choice(players), luck.randrange(4)),
            game=luck.choice(["tower", "merge"]),
            at=at,
        )

    def entries():
        fields = ("ladder", "ladder__size", "player", "merit", "achieved_at", "result")
        return set(Entry.objects.values_list(*fields))

    recorded = entries()
    standings.rebuild_all()
    assert entries() == recorded
    assert len(recorded) > 20


def test_the_next_to_beat_among_equals_is_the_one_just_before(clock):
    for name, seconds in [("First", 9), ("Second", 5), ("Later", -5)]:
        play(guest(name), 7, at=clock.now - timedelta(seconds=seconds))
    [verdict] = finish(seat(guest("Ada"), 7))
    assert (verdict.rank, verdict.next_to_beat.name) == (3, "Second")


def test_an_equal_run_that_arrives_late_and_takes_the_entry_keeps_its_replay(clock):
    play(ada := account("Ada"), 7)
    earlier = play(ada, 7, at=clock.now - timedelta(hours=1))
    assert Replay.objects.get(pk=earlier.match_id).expires_at is None


def test_what_rooms_ask_for_most_takes_few_queries(client, django_assert_max_num_queries):
    play(ada := account("Ada"), 7)
    client.force_login(ada)
    session_key = client.session.session_key
    with django_assert_max_num_queries(3):
        assert site.identify(session_key).name == "Ada"
    with django_assert_max_num_queries(15):
        finish(seat(ada, 5))
    with django_assert_max_num_queries(21):
        finish(seat(ada, 9))
