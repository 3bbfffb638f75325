from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import call_command

from games.players.models import Player
from leaderboard import sharing, upkeep
from leaderboard.models import Board, Ladder, Replay, Result
from tests.leaderboard.runs import REPLAY, account, finish, guest, play, seat, standing_on

pytestmark = pytest.mark.django_db


def test_only_personal_bests_shared_runs_and_held_runs_keep_their_replays(clock, client):
    ada = account("Ada")
    best, shared, held, plain = (
        play(ada, 9),
        play(ada, 2),
        play(ada, 99, inhuman=True),
        play(ada, 1),
    )
    sharing.share(shared)
    clock.now += timedelta(days=30)
    upkeep.run()
    assert Replay.objects.count() == 4
    clock.now += timedelta(seconds=1)
    upkeep.run()
    assert {replay.pk for replay in Replay.objects.all()} == {
        run.match_id for run in (best, shared, held)
    }
    assert "has expired" in client.get(plain.get_absolute_url()).text


def test_each_day_and_week_starts_afresh(clock):
    play(account("Ada"), 9)
    clock.now += timedelta(days=3, hours=11)
    assert (standing_on(period="today"), standing_on(period="week")) == ([], [("Ada", 9)])
    clock.now += timedelta(hours=1)
    upkeep.run()
    assert (standing_on(period="week"), standing_on()) == ([], [("Ada", 9)])
    assert {ladder.period for ladder in Ladder.objects.all()} == {"all"}


def test_idle_guests_go_unless_they_have_a_score(clock):
    play(guest("Scored"), 1)
    play(guest("Only looked"), 0)
    account("Account")
    guest("Lately here")
    Player.objects.exclude(username="Lately here").update(last_seen=clock.now - timedelta(days=31))
    Player.objects.filter(username="Lately here").update(last_seen=clock.now - timedelta(days=29))
    upkeep.run()
    assert {player.name for player in Player.objects.all()} == {"Scored", "Account", "Lately here"}


def test_everything_survives_a_dump_and_a_load(tmp_path):
    ada, bo = account("Ada"), account("李明")
    play(ada, 9)
    finish(seat(ada, 9), seat(bo, 3, place=2), room="quick")
    dump = tmp_path / "dump.json"
    call_command("dumpdata", "players", "leaderboard", output=dump, stdout=StringIO())
    Player.objects.all().delete()
    Board.objects.all().delete()
    call_command("loaddata", dump, verbosity=0)
    assert standing_on() == [("Ada", 9)]
    assert Result.objects.count() == 3
    assert {bytes(replay.data) for replay in Replay.objects.all()} == {REPLAY}
    assert Player.objects.named("李明")
