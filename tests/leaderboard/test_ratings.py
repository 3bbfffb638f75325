import pytest

from games.rules.registry import all_games
from leaderboard import boards
from leaderboard.models import Rating
from tests.leaderboard.runs import account, finish, guest, seat, site, standing_on

pytestmark = pytest.mark.django_db


def quick(*seats, **fields):
    return [verdict.rating_change for verdict in finish(*seats, room="quick", **fields)]


def test_a_quick_match_moves_both_ratings_and_fills_the_skill_board():
    ada, bo = account("Ada"), account("Bo")
    gain, loss = quick(seat(ada, 9), seat(bo, 3, place=2))
    assert loss < 0 < gain
    assert standing_on(boards.skill(all_games()["tower"])) == [
        ("Ada", 1000 + gain),
        ("Bo", 1000 + loss),
    ]
    assert (site.rating(ada.pk, "tower"), site.rating(ada.pk, "slide")) == (1000 + gain, None)


def test_leaving_is_a_loss_even_from_the_lead():
    leaver, stayer = quick(seat(account("Ada"), 99, left=True), seat(account("Bo"), 1, place=2))
    assert leaver < 0 < stayer


def test_a_tie_treats_equals_alike():
    first, second = quick(seat(account("Ada"), 5), seat(account("Bo"), 5))
    assert first == second


def test_friends_rooms_guests_bots_and_held_runs_change_no_rating():
    ada, bo = account("Ada"), account("Bo")
    finish(seat(ada, 9), seat(bo, 3, place=2))
    quick(seat(ada, 9), seat(guest("Cy"), 3, place=2), seat(None, 1, place=3))
    quick(seat(ada, 900, inhuman=True), seat(bo, 3, place=2))
    assert not Rating.objects.exists()


def test_an_account_in_two_seats_cannot_beat_itself():
    ada = account("Ada")
    assert quick(seat(ada, 9), seat(ada, 3, place=2)) == [None, None]
