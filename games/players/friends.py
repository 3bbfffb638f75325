"""Friends, who of them is online, and invites to rooms. Only accounts have friends."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Final, Literal

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.players.models import ONLINE_FOR, Friendship, HouseRules, Invite, Player

MOST_FRIENDS: Final = 200
INVITES_LAST: Final = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Circle:
    friends: list[Player]
    asked: list[Player]
    """Those who have yet to answer this player's request."""
    asking: list[Player]


def circle_of(player: Player) -> Circle:
    made = Friendship.objects.filter(player=player, friend__is_active=True).select_related("friend")
    wishes = list(made.order_by("friend__name_key"))
    return Circle(
        sorted((wish.friend for wish in wishes if wish.mutual), key=lambda f: not f.is_online),
        [wish.friend for wish in wishes if not wish.mutual],
        [wish.player for wish in requests_to([player.pk]).select_related("player")],
    )


def relation(player: Player, other: Player) -> Literal["friend", "asked", "asking", "none"] | None:
    """How `player` stands to `other`, or None if the two could not be friends."""
    if player == other or player.is_guest or other.is_guest:
        return None
    wish = _between(player, other).first()
    if wish is None:
        return "none"
    return "friend" if wish.mutual else "asked" if wish.player_id == player.pk else "asking"


def friend_ids(player_id: int) -> list[int]:
    mutual = Friendship.objects.filter(player_id=player_id, mutual=True)
    return list(mutual.values_list("friend_id", flat=True))


@transaction.atomic
def befriend(player: Player, other: Player) -> bool:
    """Ask, or accept if `other` asked first. Says whether they are now friends."""
    if other.is_guest or not other.is_active:
        raise ValidationError(f"{other.name} has no account, so cannot be added.")
    if other == player:
        raise ValidationError("That is your own name.")
    # Two who ask each other at the same moment must each see the other's request.
    HouseRules.lock()
    if Friendship.objects.filter(player=player).exclude(friend=other).count() >= MOST_FRIENDS:
        raise ValidationError(f"You can have {MOST_FRIENDS} friends, counting open requests.")
    mutual = bool(Friendship.objects.filter(player=other, friend=player).update(mutual=True))
    Friendship.objects.update_or_create({"mutual": mutual}, player=player, friend=other)
    return mutual


def part(player: Player, other: Player) -> None:
    """End a friendship, or withdraw or decline a request."""
    _between(player, other).delete()
    Invite.objects.filter(
        Q(sender=player, recipient=other) | Q(sender=other, recipient=player)
    ).delete()


def invite(sender: Player, friend_id: int, room: str) -> None:
    if friend_id not in friend_ids(sender.pk):
        raise ValidationError("You can invite only your friends.")
    Invite.objects.update_or_create(
        {"room": room, "sent_at": timezone.now()}, sender=sender, recipient_id=friend_id
    )


def requests_to(player_ids: Iterable[int]) -> QuerySet[Friendship]:
    return Friendship.objects.filter(friend__in=player_ids, mutual=False, player__is_active=True)


def invites_to(player_ids: Iterable[int]) -> QuerySet[Invite]:
    fresh = Invite.objects.filter(sent_at__gt=timezone.now() - INVITES_LAST)
    return fresh.filter(recipient__in=player_ids, sender__is_active=True).order_by("sent_at")


def online_friends_of(player_ids: Iterable[int]) -> QuerySet[Friendship]:
    return Friendship.objects.filter(
        player__in=player_ids,
        mutual=True,
        friend__is_active=True,
        friend__last_seen__gt=timezone.now() - ONLINE_FOR,
    ).order_by("friend__name_key")


def note_online(player_ids: Iterable[int]) -> None:
    now = timezone.now()
    fading = Player.objects.filter(pk__in=player_ids, last_seen__lt=now - ONLINE_FOR / 2)
    # Looking first spares SQLite's one writer a turn on most calls.
    if stale := list(fading.values_list("pk", flat=True)):
        Player.objects.filter(pk__in=stale).update(last_seen=now)


def _between(one: Player, other: Player) -> QuerySet[Friendship]:
    return Friendship.objects.filter(Q(player=one, friend=other) | Q(player=other, friend=one))
