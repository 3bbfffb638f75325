"""The order of a game's packs, and of a pack's levels."""

from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Max, QuerySet

from games.levels.models import Level, Pack

Row = TypeVar("Row", Level, Pack)


def lock_game(game: str) -> None:
    """Until this transaction ends, other editors of the game wait. Slugs and places stay unique."""
    list(Pack.objects.select_for_update().filter(game=game).order_by("pk"))


def position_after(siblings: QuerySet[Any]) -> int:
    return int(siblings.aggregate(last=Max("position", default=0))["last"]) + 1


@transaction.atomic
def move_level(level: Level, pack: Pack, before: int | None) -> None:
    lock_game(pack.game)
    level.pack = pack
    level.save(update_fields=["pack"])
    Level.objects.bulk_update(_placed(level, pack.levels.all(), before), ["position"])


@transaction.atomic
def move_pack(pack: Pack, before: int | None) -> None:
    lock_game(pack.game)
    placed = _placed(pack, Pack.objects.filter(game=pack.game), before)
    Pack.objects.bulk_update(placed, ["position"])


def _placed(moved: Row, siblings: QuerySet[Row], before: int | None) -> list[Row]:
    """Only one row moves, so a page that is out of date undoes nobody else's arranging."""
    rows = list(siblings.exclude(pk=moved.pk))
    place = next((index for index, row in enumerate(rows) if row.pk == before), len(rows))
    rows.insert(place, moved)
    for position, row in enumerate(rows, 1):
        row.position = position
    return rows
