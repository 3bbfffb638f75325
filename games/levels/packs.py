"""Making packs."""

from typing import Final

from django.db import transaction

from games.levels.files.entries import PackEntry
from games.levels.models import Pack
from games.levels.ordering import lock_game, position_after
from games.levels.slugs import free_slug, slug_for

HOUSE: Final = PackEntry("house", "House levels", "Made on this site.")
"""Where a level goes if nobody names a pack."""


def pack_for(game: str, entry: PackEntry, stock: str = "") -> Pack:
    """The pack with the entry's slug. If there is none, it is made after the others."""
    defaults = {
        "name": entry.name,
        "description": entry.description,
        "position": position_after(Pack.objects.filter(game=game)),
        "stock": stock,
    }
    return Pack.objects.get_or_create(defaults, game=game, slug=entry.slug)[0]


@transaction.atomic
def add_pack(game: str, name: str, description: str) -> Pack:
    lock_game(game)
    slug = free_slug(slug_for(name), Pack.objects.filter(game=game))
    return pack_for(game, PackEntry(slug, name, description))
