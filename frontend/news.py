"""What open pages want to hear: that a board has changed, and what their friends are up to."""

from typing import NamedTuple

from django.contrib.sessions.models import Session
from msgspec import Struct, field

from games.players import friends
from games.players.models import Player
from leaderboard import periods
from leaderboard.models import Ladder


class Interest(NamedTuple):
    board: str
    period: str
    account: int | None = None
    session_key: str | None = None
    password: str | None = None
    """The hash at the time of connecting. A new one ends the session."""


class Friend(Struct):
    id: int
    name: str


class Invitation(Struct):
    sender: Friend
    room: str


class Circle(Struct):
    online: list[Friend] = field(default_factory=list)
    invites: list[Invitation] = field(default_factory=list)
    requests: int = 0


class News(Struct):
    version: int
    """Of the board's ladder. The page reads the board again when this changes."""
    circle: Circle | None


def gather(interests: set[Interest]) -> dict[Interest, News | None]:
    """An account that has been signed out, banned or deleted gets None."""
    signed_in = _still_signed_in(interests)
    circles = _circles({interest.account for interest in signed_in if interest.account})
    versions = _versions({interest.board for interest in interests})
    return {
        interest: None
        if interest.account and interest not in signed_in
        else News(versions.get(interest[:2], 0), circles.get(interest.account or 0))
        for interest in interests
    }


def _still_signed_in(interests: set[Interest]) -> set[Interest]:
    keys = {interest.session_key for interest in interests}
    ids = {interest.account for interest in interests}
    sessions = set(Session.objects.filter(pk__in=keys).values_list("pk", flat=True))
    active = set(Player.objects.filter(pk__in=ids, is_active=True).values_list("pk", "password"))
    return {
        one
        for one in interests
        if one.session_key in sessions and (one.account, one.password) in active
    }


def _versions(boards: set[str]) -> dict[tuple[str, str], int]:
    period_ids = {period.key: period.id for period in periods.current()}
    ladders = Ladder.objects.filter(board__key__in=boards, period__in=period_ids)
    return {
        (board, period_ids[period]): version
        for board, period, version in ladders.values_list("board__key", "period", "version")
    }


def _circles(accounts: set[int]) -> dict[int, Circle]:
    circles = {account: Circle() for account in accounts}
    friends.note_online(accounts)
    online = friends.online_friends_of(accounts)
    for account, friend, name in online.values_list("player", "friend", "friend__username"):
        circles[account].online.append(Friend(friend, name))
    for invite in friends.invites_to(accounts).select_related("sender"):
        sender = Friend(invite.sender_id, invite.sender.name)
        circles[invite.recipient_id].invites.append(Invitation(sender, invite.room))
    for account in friends.requests_to(accounts).values_list("friend", flat=True):
        circles[account].requests += 1
    return circles
