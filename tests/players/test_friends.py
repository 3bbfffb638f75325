from datetime import timedelta

import pytest
from django.utils import timezone

from frontend import news
from games.players import friends
from games.players.models import Invite, Player
from tests.leaderboard.runs import account, guest

pytestmark = pytest.mark.django_db


@pytest.fixture
def pair():
    ada, bo = account("Ada"), account("Bo")
    friends.befriend(ada, bo)
    friends.befriend(bo, ada)
    return ada, bo


def circle_heard_by(client, player):
    client.force_login(player)
    interest = news.Interest("", "", player.pk, client.session.session_key, player.password)
    return news.gather({interest})[interest].circle


def test_two_are_friends_once_both_have_asked_and_until_either_parts(client):
    ada, bo = account("Ada"), account("Bo")
    client.force_login(ada)
    client.post("/friends/add/", {"name": "bo"})
    assert (friends.relation(ada, bo), friends.relation(bo, ada)) == ("asked", "asking")
    assert circle_heard_by(client, bo).requests == 1
    client.post("/friends/add/", {"name": "Ada"})
    assert (friends.friend_ids(ada.pk), friends.friend_ids(bo.pk)) == ([bo.pk], [ada.pk])
    client.post(f"/friends/{ada.pk}/remove/")
    assert friends.relation(ada, bo) == "none"


@pytest.mark.parametrize("name", ["Ada", "Visitor", "Nobody", "", "\0"])
def test_only_another_account_can_be_added(client, name):
    guest("Visitor")
    client.force_login(account("Ada"))
    assert client.post("/friends/add/", {"name": name}).json()["error"]


def test_a_friend_is_online_while_a_page_of_theirs_is_open(client, pair):
    ada, bo = pair
    Player.objects.update(last_seen=timezone.now() - timedelta(minutes=2))
    assert circle_heard_by(client, ada).online == []
    assert circle_heard_by(client, bo).online == [news.Friend(ada.pk, "Ada")]


def test_an_invite_reaches_a_friend_until_it_is_dismissed(client, pair):
    ada, bo = pair
    client.force_login(ada)
    client.post(f"/friends/{bo.pk}/invite/", {"room": "bcdfgh"})
    invitation = news.Invitation(news.Friend(ada.pk, "Ada"), "BCDFGH")
    assert circle_heard_by(client, bo).invites == [invitation]
    client.post(f"/friends/{ada.pk}/dismiss/")
    assert circle_heard_by(client, bo).invites == []


def test_an_invite_needs_a_friend_and_a_rooms_code(client, pair):
    ada, bo = pair
    client.force_login(ada)
    for player, room in [(account("Stranger"), "BCDFGH"), (bo, "../admin")]:
        assert client.post(f"/friends/{player.pk}/invite/", {"room": room}).status_code == 400
    assert not Invite.objects.exists()
