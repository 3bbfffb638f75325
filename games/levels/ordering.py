"""The order of a game's packs, and of a pack's levels."""

from typing import Any

from django.db.models import Max, QuerySet


def position_after(siblings: QuerySet[Any]) -> int:
    return int(siblings.aggregate(last=Max("position", default=0))["last"]) + 1
