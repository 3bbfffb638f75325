"""The levels that ship with each game, in the `levels` folder beside its rules."""

from collections.abc import Iterator
from pathlib import Path

from django.db import transaction
from django.utils import timezone

import games.rules
from games.levels.content import digest
from games.levels.files.entries import BadFile, LevelEntry, LevelFile, PackEntry
from games.levels.files.json_file import read_json
from games.levels.models import Level, Pack
from games.levels.ordering import position_after
from games.levels.packs import pack_for
from games.levels.revisions import live_revision, matches_draft, release
from games.rules.registry import all_games


def stock_files() -> Iterator[LevelFile]:
    for game in all_games().values():
        folder = Path(games.rules.__file__).parent / game.id / "levels"
        for path in sorted(folder.glob("*.json")):
            try:
                yield read_json(path.read_text(encoding="utf-8"), game)
            except BadFile as error:
                error.add_note(f"in {path}")
                raise


@transaction.atomic
def load() -> None:
    """Add new stock levels and update the others, except those that an editor has changed."""
    for file in stock_files():
        load_file(file)


def load_file(file: LevelFile) -> None:
    assert file.pack, "A stock file names its pack."
    game = file.game.id
    _update_pack(game, file.pack)
    loaded = dict(Level.objects.filter(game=game).values_list("slug", "stock"))
    for entry in file.levels:
        if entry.slug not in loaded:
            _add_level(pack_for(game, file.pack, _pack_digest(file.pack)), entry)
        elif loaded[entry.slug] != _level_digest(entry):
            _update_level(Level.objects.select_for_update().get(game=game, slug=entry.slug), entry)


def _pack_digest(pack: Pack | PackEntry) -> str:
    return digest(pack.name, pack.description)


def _level_digest(level: Level | LevelEntry) -> str:
    return digest(level.name, level.description, level.content)


def _update_pack(game: str, entry: PackEntry) -> None:
    pack = Pack.objects.filter(game=game, slug=entry.slug).first()
    if pack and _pack_digest(pack) == pack.stock != _pack_digest(entry):
        pack.name, pack.description, pack.stock = entry.name, entry.description, _pack_digest(entry)
        pack.save(update_fields=["name", "description", "stock"])


def _add_level(pack: Pack, entry: LevelEntry) -> None:
    defaults = {
        "pack": pack,
        "name": entry.name,
        "description": entry.description,
        "content": entry.content,
        "position": position_after(pack.levels.all()),
        "stock": _level_digest(entry),
    }
    # Another machine may be starting at the same moment, and have added it first.
    level, added = Level.objects.get_or_create(defaults, game=pack.game, slug=entry.slug)
    if added:
        release(level)


def _update_level(level: Level, entry: LevelEntry) -> None:
    live = live_revision(level)
    if _level_digest(level) == level.stock and live and matches_draft(level, live):
        level.name, level.description, level.content = entry.name, entry.description, entry.content
        level.stock, level.edition = _level_digest(entry), level.edition + 1
        level.saved_at, level.saved_by = timezone.now(), None
        level.save()
        release(level)
