"""Gives a site a past. It runs inside the site's own Django, through `Site.call`."""

import random
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.players import friends
from games.players.guests import give_friendly_name
from games.players.models import Player
from leaderboard import daily, moderation, periods, sharing
from leaderboard.models import Replay
from tests.leaderboard.runs import finish, play, seat

BEST_SCORES = {"tower": 90, "slide": 14, "merge": 18_000, "puzzle": 9000, "bomber": 4000}


@transaction.atomic
def gather_round(name):
    """Returns the addresses of the runs that have pages worth a look."""
    random.seed(1)
    me = Player.objects.named(name)
    Player.objects.filter(pk=me.pk).update(is_staff=True, is_superuser=True)
    others = [Player.objects.create(username=n) for n in ("李明", "محمد", "W" * 24, "<b>Bold</b>")]
    for _ in range(24):
        give_friendly_name(other := Player())
        others.append(other)
    for player in (me, *others):
        for game, best in BEST_SCORES.items():
            score = 1 if (player, game) == (me, "slide") else random.randint(2, best)
            at = timezone.now() - timedelta(minutes=random.randint(1, 9000))
            finish(seat(player, score, random.randint(20, 90)), game=game, at=at)
    for rival in others[:4] * 3:
        won = random.random() < 0.65
        finish(seat(me, 9, place=2 - won), seat(rival, 8, place=1 + won), room="quick")
    for friend in others[:3]:
        friends.befriend(me, friend)
        friends.befriend(friend, me)
        sealed = play(friend, random.randint(5, 50), challenge=daily.key(periods.today()))
    friends.befriend(others[5], me)
    friends.befriend(me, others[6])
    sharing.share(shared := play(me, 12))
    play(others[7], 900, inhuman=True)
    expired = play(others[8], 3, rules_version=0)
    Replay.objects.filter(pk=expired.match_id).delete()
    moderation.report(expired, me, "Too good to be true")
    return {
        "beat": f"/beat/{shared.match_id}/",
        "sealed": sealed.get_absolute_url(),
        "expired": expired.get_absolute_url(),
        "retired": expired.board.get_absolute_url(),
        "own": me.get_absolute_url(),
        "rival": others[2].get_absolute_url(),
    }
