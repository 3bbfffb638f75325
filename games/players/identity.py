"""Changes to who a player is: their name, their ban, their merging into an account."""

from collections.abc import Iterable

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from games import statements
from games.players import signals
from games.players.guests import give_friendly_name
from games.players.models import NAME_TAKEN, FormerGuest, HouseRules, Player, PlayerReport
from games.statements import any_of


def rename(player: Player, typed: str) -> None:
    """Raises `ValidationError` if the name is unfit or taken."""
    name = Player.objects.free_name(typed, player)
    if name == player.name:
        return
    player.username = name
    try:
        with transaction.atomic():
            player.save(update_fields=["username", "name_key"])
    except IntegrityError:
        raise ValidationError(NAME_TAKEN) from None
    close_sockets(player.pk)


def reset_name(player: Player) -> None:
    give_friendly_name(player)
    close_sockets(player.pk)


@transaction.atomic
def set_banned(player: Player, banned: bool) -> None:
    HouseRules.lock()
    player.is_active = not banned
    player.save(update_fields=["is_active"])
    signals.eligibility_changed.send(Player, player=player)
    close_sockets(player.pk)


@transaction.atomic
def merge(guest: Player, account: Player) -> None:
    HouseRules.lock()
    if not Player.objects.filter(pk=guest.pk).exists():
        return
    FormerGuest.objects.create(id=guest.pk, player=account)
    PlayerReport.objects.filter(reported=guest).update(reported=account)
    PlayerReport.objects.filter(reporter=guest).update(reporter=account)
    signals.merging.send(Player, guest=guest, account=account)
    guest.delete()


@transaction.atomic
def erase(player: Player) -> None:
    HouseRules.lock()
    signals.erasing.send(Player, player=player)
    player.delete()


def resolve(ids: Iterable[int]) -> dict[int, Player]:
    """The player whom each id now means. Those who were deleted are left out."""
    wanted = list(ids)
    found = {one.pk: one for one in statements.load(Player, f"id IN ({any_of(wanted)})")}
    if len(found) < len(wanted):
        merged = FormerGuest.objects.filter(pk__in=wanted).select_related("player")
        found |= {former.pk: former.player for former in merged}
    return found


def close_sockets(player_id: int) -> None:
    transaction.on_commit(
        lambda: signals.identity_changed.send(Player, player_id=player_id), robust=True
    )
