"""Keeps boards in step with what happens to players."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.players import signals
from games.players.models import HouseRules, Player
from leaderboard import ladders, personal_data, standings
from leaderboard.models import ScoreReport


@receiver(signals.merging)
def move_results(guest: Player, account: Player, **_: Any) -> None:
    ladders.withdraw(guest.pk)
    reported = ScoreReport.objects.filter(reporter=account).values("result")
    ScoreReport.objects.filter(reporter=guest).exclude(result__in=reported).update(reporter=account)
    if guest.results.update(player=account):
        standings.settle_everywhere(account)


@receiver(signals.eligibility_changed)
def settle_player(player: Player, **_: Any) -> None:
    standings.settle_everywhere(player)


@receiver(signals.house_rules_changed)
def settle_guests(**_: Any) -> None:
    standings.rebuild_all(standings.GUESTS)


@receiver(pre_delete, sender=Player)
def withdraw_player(instance: Player, **_: Any) -> None:
    HouseRules.lock()
    ladders.withdraw(instance.pk)


@receiver(signals.erasing)
def erase_traces(player: Player, **_: Any) -> None:
    ladders.withdraw(player.pk)
    personal_data.erase_traces(player)


@receiver(signals.identity_changed)
def show_new_name(player_id: int, **_: Any) -> None:
    with transaction.atomic():
        HouseRules.lock()
        ladders.touch(player_id)
