"""Throws away what has expired. Any number of workers may do it at once."""

from datetime import timedelta
from typing import Final

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from games.players.models import FormerGuest, HouseRules, Invite, Player
from leaderboard import periods
from leaderboard.models import DailyAttempt, Ladder, Replay, Result

# Longer than the week for which a room keeps a solo run, whose result may still need its player.
IDLE_GUESTS_LAST: Final = timedelta(days=30)
GUESTS_AT_ONCE: Final = 200


def run() -> None:
    now = timezone.now()
    Replay.objects.filter(expires_at__lt=now).delete()
    Session.objects.filter(expire_date__lt=now).delete()
    Invite.objects.filter(sent_at__lt=now - timedelta(days=1)).delete()
    FormerGuest.objects.filter(merged_at__lt=now - IDLE_GUESTS_LAST).delete()
    DailyAttempt.objects.filter(day__lt=periods.today() - timedelta(days=1)).delete()
    with transaction.atomic():
        HouseRules.lock()
        Ladder.objects.exclude(period__in=[period.key for period in periods.current()]).delete()
    while _forget_some_idle_guests():
        pass


@transaction.atomic
def _forget_some_idle_guests() -> int:
    """A guest with a score that ranks, or may yet, is kept."""
    HouseRules.lock()
    scores = Result.objects.filter(player=OuterRef("pk")).exclude(status=Result.Status.UNRANKED)
    idle = Player.objects.filter(
        ~Exists(scores), is_guest=True, last_seen__lt=timezone.now() - IDLE_GUESTS_LAST
    )
    some = list(idle.values_list("pk", flat=True)[:GUESTS_AT_ONCE])
    return Player.objects.filter(pk__in=some).delete()[0]
