import json
import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.levels import catalogue, stock
from games.players import friends
from games.rules.registry import all_games
from leaderboard import periods
from leaderboard.models import Result
from tests.leaderboard.runs import account, finish, guest, play, seat
from tests.services import ROOT

pytestmark = pytest.mark.django_db


def ranks_on(response):
    return [int(rank) for rank in re.findall(r'data-rank="(\d+)"', response.text)]


def names_on(response):
    return re.findall(r'<th scope="row">.*?<bdi>(.*?)</bdi>', response.text)


def crowd(count, first=0):
    for number in range(first, first + count):
        play(guest(f"Player {number}"), 1000 - number)


@pytest.mark.slow
@pytest.mark.parametrize("game", all_games())
def test_every_tab_of_a_game_leads_to_a_board(client, game):
    stock.load()
    play(account("Ada"), 5, game=game)
    page = client.get(f"/leaderboard/{game}/")
    assert names_on(page) == ["Ada"]
    tabs = re.search(r'aria-label="Modes">(.*?)</nav>', page.text, re.S)[1]
    links = re.findall(r'href="(.*?)"', tabs)
    assert len(links) == len(all_games()[game].modes) + 2
    assert {client.get(link).status_code for link in links} == {200}


def test_your_own_rank_and_neighbours_show_below_the_first_page(client):
    crowd(30)
    play(ada := account("Ada"), 976)
    client.force_login(ada)
    page = client.get("/leaderboard/tower/")
    assert ranks_on(page) == [*range(1, 21), 24, 25, 26, 27, 28]
    assert "data-own-rank>26th<" in page.text
    assert ranks_on(client.get("/leaderboard/tower/?page=2")) == [*range(21, 32)]


@pytest.mark.parametrize(
    "path", ["/leaderboard/", "/leaderboard/tower/", "/api/leaderboard/tower/"]
)
def test_the_number_of_queries_does_not_grow_with_the_rows(client, path):
    play(ada := account("Ada"), 1)
    client.force_login(ada)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200
        return len(made)

    with_one_row = queries()
    crowd(25)
    assert queries() == with_one_row


def test_the_friends_board_ranks_you_among_your_friends_alone(client):
    ada, bo, cy, di = map(account, ["Ada", "Bo", "Cy", "Di"])
    for player, score in [(ada, 1), (bo, 2), (cy, 3), (di, 4)]:
        play(player, score)
    friends.befriend(ada, bo)
    friends.befriend(bo, ada)
    friends.befriend(ada, cy)
    client.force_login(ada)
    page = client.get("/leaderboard/tower/?who=friends")
    assert (names_on(page), ranks_on(page)) == (["Bo", "Ada"], [1, 2])


def test_a_period_leaves_out_older_runs(client):
    play(account("Ada"), 9, at=timezone.now() - timedelta(days=8))
    play(account("Bo"), 1)
    assert names_on(client.get("/leaderboard/tower/?period=week")) == ["Bo"]
    assert names_on(client.get("/leaderboard/tower/")) == ["Ada", "Bo"]


def test_the_overall_page_shows_its_formula_and_each_games_part(client):
    play(ada := account("Ada"), 7)
    play(ada, 3, game="slide")
    page = client.get("/leaderboard/").text
    assert "100 × log<sub>2</sub>(1 + score)" in page
    assert re.findall(r'<td class="number">(\d+)</td>', page) == ["500", "300", "200"]


def test_a_board_that_new_rules_retire_stays_browsable(client, monkeypatch):
    board = play(account("Ada"), 7).board
    assert "None so far" in client.get("/leaderboard/tower/retired/").text
    monkeypatch.setattr(type(all_games()["tower"]), "version", board.rules_version + 1)
    assert names_on(client.get("/leaderboard/tower/")) == []
    assert board.get_absolute_url() in client.get("/leaderboard/tower/retired/").text
    page = client.get(board.get_absolute_url())
    assert names_on(page) == ["Ada"]
    assert "This board is retired" in page.text


def test_a_level_has_a_board_of_its_own(client):
    stock.load()
    level = catalogue.find("slide", None)
    run = seat(account("Ada"), 4, 2500, won=True)
    [verdict] = finish(run, game="slide", mode="level", revision=level.revision)
    page = client.get(verdict.board_url)
    assert names_on(page) == ["Ada"]
    assert "2.50 s" in page.text
    assert "is retired" not in page.text
    assert names_on(client.get(f"/leaderboard/slide/?mode=level&level={level.next}")) == []


def test_markup_in_a_name_stays_text(client):
    result = play(account("<b>Ada</b>"), 3)
    pages = ["/leaderboard/", result.player.get_absolute_url(), result.get_absolute_url()]
    for page in map(client.get, pages):
        assert "&lt;b&gt;Ada" in page.text
        assert "<b>Ada" not in page.text


@pytest.mark.parametrize(
    "query",
    [
        *("page=0", "page=x", f"page={10**30}", "period=never", "mode=nope", "mode=%00"),
        *("mode=level&level=nope", "mode=level&level=%00", "board=999", f"board={10**30}"),
        *("kind=daily&day=2999-01-01", "kind=daily&day=0001-01-01", "kind=daily&day=soon"),
    ],
)
def test_an_address_that_names_no_board_is_not_found(client, query):
    assert client.get(f"/leaderboard/tower/?{query}").status_code == 404
    assert "error" in client.get(f"/api/leaderboard/tower/?{query}").json()


def test_the_api_pages_through_a_board(client):
    crowd(5)
    seen, address = [], "/api/leaderboard/tower/?size=2"
    while address:
        page = client.get(address).json()
        seen += page["results"]
        address = page["next"]
    assert (page["count"], page["pages"]) == (5, 3)
    assert [(row["rank"], row["score"]) for row in seen] == [(n + 1, 1000 - n) for n in range(5)]
    assert client.get(seen[0]["replay"]).status_code == 200


def test_the_api_says_what_is_wrong_with_a_parameter(client):
    answer = client.get("/api/leaderboard/tower/?period=month")
    assert answer.status_code == 400
    assert answer.json() == {"error": "period: Use one of: today, week, all."}
    assert client.get("/api/leaderboard/chess/").status_code == 404


def test_no_request_sets_a_score(client):
    result = play(ada := account("Ada"), 3)
    client.force_login(ada)
    claim = {"score": 999, "merit": 999, "status": "ranked", "name": "Ada"}
    replay = result.get_absolute_url()
    for path in ["/leaderboard/tower/", "/daily/tower/", replay, f"{replay}share/"]:
        client.post(path, claim)
    stranger = Client(enforce_csrf_checks=True)
    assert stranger.post("/api/leaderboard/tower/", claim).status_code == 405
    assert list(Result.objects.values_list("score", flat=True)) == [3]


def test_the_daily_page_leads_to_todays_challenge(client):
    client.force_login(account("Ada"))
    link = f"/play/slide/?mode=sprint&amp;challenge=daily%3A{periods.today()}"
    assert link in client.get("/daily/slide/").text


def test_a_profile_shows_bests_ranks_ratings_and_recent_matches(client):
    ada, bo = account("Ada"), account("Bo")
    play(bo, 2000)
    play(ada, 1234)
    [verdict, _] = finish(seat(ada, 9), seat(bo, 3, place=2), room="quick")
    page = client.get(ada.get_absolute_url()).text
    assert "1,234" in page
    assert "#2 of 2" in page
    assert f'aria-label="From 1000 to {verdict.rating}' in page
    assert "1st of 2" in page


@pytest.mark.parametrize("address", ["/daily/{}/", "/leaderboard/{}/?kind=skill"])
def test_another_games_tab_leads_to_the_same_kind_of_board(client, address):
    assert f'href="{address.format("merge")}"' in client.get(address.format("tower")).text


def test_the_manuals_example_is_what_the_api_answers(client):
    manual = (ROOT / "docs" / "api.md").read_text()
    example = json.loads(re.search(r"```json(.*?)```", manual, re.S)[1])
    [first] = example["results"]
    player = guest(first["player"]["name"])
    first["player"]["id"] = player.pk
    finish(seat(player, 14, 84), game="slide", match=first["replay"].split("/")[2])
    play(guest("Second"), 3, game="slide")
    assert client.get(re.search(r"localhost:8000(.*)'", manual)[1]).json() == example
