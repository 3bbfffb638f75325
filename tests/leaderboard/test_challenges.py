"""The daily challenge, and shared runs."""

import gzip
from datetime import UTC, date, datetime, timedelta
from datetime import timezone as offset

import pytest

from games.levels import catalogue, stock
from games.rooms.ports import Unavailable
from games.rooms.protocol import Choice
from games.rules.registry import all_games
from leaderboard import boards, moderation, sharing
from tests.leaderboard.runs import REPLAY, account, finish, guest, play, seat, site, standing_on

pytestmark = pytest.mark.django_db

TODAY = date(2024, 2, 15)


def deal(player, game="tower", challenge="daily"):
    choice = Choice(game, all_games()[game].main_mode, challenge=challenge)
    return site.prepare(choice, [player.pk])


def play_daily(player, score, **fields):
    dealt = deal(player)
    return play(
        player, score, challenge=dealt.challenge, unranked=dealt.unranked, seed=dealt.seed, **fields
    )


def daily_board():
    return standing_on(boards.daily(all_games()["tower"], TODAY))


def test_accounts_share_one_seed_for_each_game_and_day(clock):
    ada, bo = account("Ada"), account("Bo")
    seed = deal(ada).seed
    assert len(bytes.fromhex(seed)) == 16
    assert deal(bo, challenge=f"daily:{TODAY}").seed == seed
    assert deal(ada, "slide").seed != seed
    clock.now += timedelta(days=1)
    assert deal(ada).seed not in (seed, None)


def test_the_same_moment_in_any_time_zone_gives_the_same_challenge(clock):
    moment, dealt = datetime(2024, 2, 15, 12, tzinfo=UTC), []
    for hours in (13, -8):
        clock.now = moment.astimezone(offset(timedelta(hours=hours)))
        dealt.append(deal(account(f"At {hours}")))
    assert dealt[0] == dealt[1]


def test_guests_and_second_attempts_practise_on_another_seed():
    deal(ada := account("Ada"))
    for practice in (deal(ada), deal(guest("Scout"))):
        assert (practice.seed, practice.challenge) == (None, None)
        assert "practice" in practice.unranked


def test_choosing_the_challenge_neither_deals_the_seed_nor_uses_the_attempt():
    assert site.prepare(Choice("tower", "endless", challenge="daily"), []).seed is None
    assert deal(account("Ada")).seed


def test_the_seed_is_dealt_only_in_the_main_mode_and_on_its_day():
    ada = account("Ada")
    with pytest.raises(Unavailable):
        site.prepare(Choice("tower", "race", challenge="daily"), [ada.pk])
    for day in ("2024-02-14", "2024-02-16"):
        with pytest.raises(Unavailable):
            deal(ada, challenge=f"daily:{day}")


def test_a_daily_run_stands_on_the_days_board_alone():
    play_daily(account("Ada"), 7)
    assert (daily_board(), standing_on()) == ([("Ada", 7)], [])


def test_a_run_that_ends_after_midnight_does_not_rank():
    result = play_daily(account("Ada"), 7, at=datetime(2024, 2, 16, tzinfo=UTC))
    assert "closed" in result.note
    assert daily_board() == []


def test_a_daily_replay_opens_when_its_day_ends(client, clock):
    result = play_daily(ada := account("Ada"), 7)
    client.force_login(ada)
    data = f"/replays/{result.match_id}/data/"
    assert client.get(data).status_code == 403
    assert "opens when its day ends" in client.get(result.get_absolute_url()).text
    assert client.get("/api/leaderboard/tower/?kind=daily").json()["results"][0]["replay"] is None
    assert client.post(f"{result.get_absolute_url()}share/").status_code == 400
    assert result.match.seed not in client.get("/accounts/export/").text
    clock.now += timedelta(hours=12)
    assert client.get(data).status_code == 200
    assert result.get_absolute_url() in client.get(f"/daily/tower/?day={TODAY}").text


def test_a_replay_is_served_as_it_is_stored(client):
    answer = client.get(
        f"/replays/{play(guest('Ada'), 1).match_id}/data/", HTTP_ACCEPT_ENCODING="gzip"
    )
    assert answer["Content-Encoding"] == "gzip"
    assert gzip.decompress(answer.content) == gzip.decompress(REPLAY)


def test_a_shared_run_deals_its_seed_beside_its_ghost_and_stays_off_the_boards(client):
    run = play(ada := account("Ada"), 7)
    client.force_login(ada)
    page = client.post(f"{run.get_absolute_url()}share/", follow=True)
    assert f"challenge=beat%3A{run.match_id}" in page.text
    assert run.match.seed not in page.text + client.get(run.get_absolute_url()).text
    dealt = deal(bo := guest("Bo"), challenge=f"beat:{run.match_id}")
    assert dealt.seed == run.match.seed
    assert client.get(dealt.ghost).status_code == 200
    finish(seat(bo, 99), challenge=dealt.challenge, unranked=dealt.unranked)
    assert standing_on() == [("Ada", 7)]


def test_only_its_player_can_share_a_run(client):
    run = play(account("Ada"), 7)
    client.force_login(bo := account("Bo"))
    assert client.post(f"{run.get_absolute_url()}share/").status_code == 404
    with pytest.raises(Unavailable):
        deal(bo, challenge=f"beat:{run.match_id}")


def test_a_challenge_closes_when_its_run_is_struck_or_the_rules_change(client, monkeypatch):
    struck, outdated = play(ada := account("Ada"), 7), play(ada, 3, game="slide")
    for run in (struck, outdated):
        sharing.share(run)
        assert client.get(f"/beat/{run.match_id}/").status_code == 200
    moderation.strike(struck)
    monkeypatch.setattr(type(all_games()["slide"]), "version", 99)
    for run in (struck, outdated):
        assert "has closed" in client.get(f"/beat/{run.match_id}/").text


def test_a_shared_level_is_played_as_it_was_and_the_next_level_is_ordinary():
    stock.load()
    level = catalogue.find("slide", catalogue.find("slide", None).next)
    run = play(account("Ada"), 5, game="slide", mode="level", revision=level.revision)
    sharing.share(run)
    key = f"beat:{run.match_id}"
    assert site.prepare(Choice("slide", "level", challenge=key), []).level == level.content
    onward = site.prepare(Choice("slide", "level", level.next, challenge=key), [])
    assert (onward.seed, onward.ghost, onward.level_info.slug) == (None, None, level.next)
