"""Slugs name levels and packs in addresses and files. Nobody has to type one."""

from itertools import count
from typing import Any

from django.db.models import QuerySet
from django.utils.text import slugify

from games.levels.content import digest
from games.levels.limits import LONGEST_SLUG

ROOM_FOR_NUMBER = 6


def slug_for(name: str) -> str:
    """A name with no Latin letters gets a slug from its digest, so that such names stay apart."""
    return slugify(name)[: LONGEST_SLUG - ROOM_FOR_NUMBER].strip("-") or digest(name)[:8]


def free_slug(wanted: str, rivals: QuerySet[Any]) -> str:
    """`wanted`, with a number after it if one of `rivals` has it already."""
    stem = wanted[: LONGEST_SLUG - ROOM_FOR_NUMBER]
    taken = set(rivals.filter(slug__startswith=stem).values_list("slug", flat=True))
    candidates = (wanted if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(slug for slug in candidates if slug not in taken)
