"""One contract, over both back ends of the rank index. Then what only Redis can suffer."""

import random
from datetime import timedelta

import pytest
from django.utils import timezone
from redis import Redis

from games.players.models import Player
from leaderboard import boards
from leaderboard.ladders import Best, Footing
from leaderboard.models import Entry, Ladder
from leaderboard.ranks import rank_index, sorted_sets, sql
from tests.leaderboard.runs import account, finish, main_board, play, seat, standing_on
from tests.services import RedisServer

pytestmark = pytest.mark.django_db


@pytest.fixture
def redis(settings, redis_url):
    settings.REDIS_URL = redis_url
    return Redis.from_url(redis_url)


@pytest.fixture(params=["sql", "redis"])
def index(request, settings):
    settings.REDIS_URL = request.getfixturevalue("redis_url") if request.param == "redis" else ""
    return rank_index()


@pytest.fixture
def players():
    made = (Player(username=f"P{number}", name_key=f"p{number}") for number in range(12))
    return [player.pk for player in Player.objects.bulk_create(made)]


def put(player, merit, seconds=0):
    best = None if merit is None else Best(merit, timezone.now() + timedelta(seconds=seconds))
    Footing(boards.stored(main_board()), player).place({"all": best})


def order():
    return rank_index().players(Ladder.objects.get(), 0, 100)


def ranks():
    ladder = Ladder.objects.get()
    return {entry.player_id: rank_index().rank(ladder, entry) for entry in ladder.entries.all()}


def copied(redis):
    return redis.zcard(f"ranks:{Ladder.objects.get().token.hex}")


def test_more_merit_comes_first_then_the_earlier_then_the_older_player(index, players):
    a, b, c, d, *_ = players
    for player, merit, seconds in [(d, 5, 1), (c, 5, 1), (b, 5, 0), (a, 6, 9)]:
        put(player, merit, seconds)
    assert order() == [a, b, c, d]
    assert ranks() == {a: 1, b: 2, c: 3, d: 4}


def test_sql_counts_right_from_both_ends_even_when_the_middle_has_moved(
    players, settings, monkeypatch
):
    settings.REDIS_URL = ""
    monkeypatch.setattr(sql, "SHORT_LADDER", 0)
    for shift in (0, -9):
        for player in players:
            put(player, player % 4 + shift, seconds=player % 3)
        put(players[0], None)
        assert ranks() == {player: place for place, player in enumerate(order(), 1)}


def test_the_largest_merits_are_told_apart_and_so_are_negative_ones(index, players):
    for player, merit in zip(players, [2**52 - 1, 2**52 - 2, 0, -1], strict=False):
        put(player, merit, seconds=-player)
    assert order() == players[:4]


def test_pages_meet_without_gaps_and_end(index, players):
    for player in players:
        put(player, -player)
    ladder = Ladder.objects.get()
    pages = [index.players(ladder, skip, 5) for skip in (0, 5, 10, 15)]
    assert pages == [players[:5], players[5:10], players[10:], []]


@pytest.mark.parametrize("told_of_deletions", [True, False])
def test_answers_follow_any_run_of_changes(
    index, players, told_of_deletions, django_capture_on_commit_callbacks
):
    luck, truth = random.Random(1), {}
    put(players[0], 0)
    put(players[0], None)
    for _ in range(40):
        for player in luck.sample(players, luck.randint(1, 3)):
            truth[player] = (luck.choice([None, 1, 2, 3]), luck.randrange(3))
            with django_capture_on_commit_callbacks(execute=told_of_deletions):
                put(player, *truth[player])
        keys = sorted((-merit, at, player) for player, (merit, at) in truth.items() if merit)
        assert order() == [player for *_, player in keys]
        assert ranks() == {player: rank for rank, (*_, player) in enumerate(keys, 1)}


def test_a_warm_copy_answers_without_sql(redis, players, django_assert_num_queries):
    put(players[0], 1)
    put(players[1], 2)
    ladder, entry = Ladder.objects.get(), Entry.objects.get(merit=1)
    order()
    with django_assert_num_queries(0):
        assert rank_index().rank(ladder, entry) == 2
        assert rank_index().players(ladder, 0, 1) == [players[1]]


def test_a_wiped_redis_refills_a_batch_at_a_time_while_answers_stay_right(
    redis, players, monkeypatch
):
    for player in players:
        put(player, -player)
    order()
    redis.flushall()
    monkeypatch.setattr(sorted_sets, "BATCH", 5)
    assert [(order() == players, copied(redis)) for _ in range(3)] == [
        (True, 5),
        (True, 10),
        (True, 12),
    ]


def test_a_copy_from_after_a_restored_backup_is_thrown_away(redis, players):
    a, b, *_ = players
    put(a, 2)
    put(b, 1)
    backup = [*Ladder.objects.all(), *Entry.objects.all()]
    put(b, 3)
    assert order() == [b, a]
    for row in backup:
        row.save()
    assert order() == [a, b]


@pytest.mark.slow
def test_recording_and_boards_go_on_while_redis_is_away(settings, monkeypatch):
    monkeypatch.setattr("games.players.outage.REST_SECONDS", 0)
    with RedisServer(persistent=True) as server:
        settings.REDIS_URL = server.url
        play(account("Ada"), 5)
        server.stop()
        [verdict] = finish(seat(account("Bo"), 9))
        assert verdict.rank == 1
        assert standing_on() == [("Bo", 9), ("Ada", 5)]
        server.start()
        assert standing_on() == [("Bo", 9), ("Ada", 5)]
        assert [server.client.zcard(key) for key in server.client.scan_iter(_type="zset")] == [2]
