"""Levels from a file into drafts, and drafts into a file."""

from dataclasses import dataclass
from typing import Literal

from django.db import transaction

from games.levels import drafts
from games.levels.boards import report_on
from games.levels.files.checking import check_file
from games.levels.files.entries import BadFile, LevelEntry, LevelFile, PackEntry
from games.levels.files.json_file import write_json
from games.levels.limits import MOST_LEVELS_IN_FILE
from games.levels.messages import Draft
from games.levels.models import Level, Pack
from games.levels.ordering import lock_game
from games.levels.packs import HOUSE, pack_for


@dataclass(frozen=True, slots=True)
class Imported:
    level: Level
    outcome: Literal["added", "added as a copy", "replaced", "already here"]


def import_file(file: LevelFile, author_id: int | None, *, replace: bool = False) -> list[Imported]:
    """All of the file's levels become drafts, or none does.

    A level whose slug is taken by a different one arrives as a copy, unless `replace` is set.
    """
    for entry, finding in zip(file.levels, check_file(file), strict=True):
        if finding.problems and not entry.unfinished:
            raise BadFile(f"{finding.problems[0]} (in “{finding.name}”)")
    with transaction.atomic():
        lock_game(file.game.id)
        known = Level.objects.filter(game=file.game.id)
        # Looked up first, so that a copy's new slug is never mistaken for a later level's own.
        namesakes = {level.slug: level for level in known}
        return [
            _import_level(file, entry, namesakes.get(entry.slug), author_id, replace)
            for entry in file.levels
        ]


def export_pack(pack: Pack) -> str:
    levels = list(pack.levels.all())
    if not 1 <= len(levels) <= MOST_LEVELS_IN_FILE:
        holds = f"a file holds 1 to {MOST_LEVELS_IN_FILE}"
        raise drafts.Declined(f"“{pack}” has {len(levels)} levels, and {holds}.")
    heading = PackEntry(pack.slug, pack.name, pack.description)
    return write_json(pack.rules, heading, [_entry(level) for level in levels])


def export_level(level: Level) -> str:
    return write_json(level.rules, None, [_entry(level)])


def _entry(level: Level) -> LevelEntry:
    content = drafts.draft_of(level).content
    unfinished = bool(report_on(level.rules, content).flaws)
    return LevelEntry(level.slug, level.name, level.description, content, unfinished)


def _import_level(
    file: LevelFile, entry: LevelEntry, namesake: Level | None, author_id: int | None, replace: bool
) -> Imported:
    draft = Draft(entry.name, entry.description, entry.content)
    if namesake and drafts.draft_of(namesake) == draft:
        return Imported(namesake, "already here")
    if namesake and replace:
        return Imported(drafts.save(namesake, namesake.edition, draft, author_id), "replaced")
    level = drafts.create(pack_for(file.game.id, file.pack or HOUSE), draft, author_id, entry.slug)
    return Imported(level, "added as a copy" if namesake else "added")
