"""The published levels, as the rest of the site sees them."""

from dataclasses import dataclass
from itertools import groupby

from django.db.models import F, Q, QuerySet

from games.levels.content import Content
from games.levels.fitting import SLUG
from games.levels.models import Revision


class NoSuchLevel(Exception):
    """The message is for the player."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PlayableLevel:
    game: str
    revision: int | None
    """The revision's id. A draft under test has none."""
    board_revision: int | None
    """The id of the level's earliest revision with the same play. Results on both share a board."""
    content: Content
    slug: str
    name: str
    description: str
    pack: str
    pack_name: str
    number: int
    count: int
    """This is level `number`, from 1, of the pack's `count`."""
    next: str
    """The slug of the level after it. The pack's last leads back to its first."""


@dataclass(frozen=True, slots=True)
class PlayablePack:
    slug: str
    name: str
    description: str
    levels: list[PlayableLevel]


def find(game_id: str, slug: str | None) -> PlayableLevel:
    """The published level with this slug, or with None the game's first."""
    live = _live(game_id)
    if slug is not None:
        live = live.filter(level__slug=slug) if SLUG.fullmatch(slug) else live.none()
    if not (revision := live.first()):
        missing = "That level is not available." if slug else "This game has no levels just now."
        raise NoSuchLevel(missing)
    return _placed(revision)


def at_revision(revision: int) -> PlayableLevel:
    """That very revision, even if it has since been replaced or withdrawn."""
    if not (found := Revision.objects.select_related("level__pack").filter(pk=revision).first()):
        raise NoSuchLevel("That level is not available.")
    return _placed(found)


def packs(game_id: str) -> list[PlayablePack]:
    """The game's packs that have published levels, in order."""
    found = []
    for pack, group in groupby(_live(game_id), lambda revision: revision.level.pack):
        revisions = list(group)
        slugs = [revision.level.slug for revision in revisions]
        levels = [_playable(revision, slugs) for revision in revisions]
        found.append(PlayablePack(pack.slug, pack.name, pack.description, levels))
    return found


def note_play(revision: int, won: bool) -> None:
    """Count one person's finished run, for the editors' plays and clear rates."""
    Revision.objects.filter(pk=revision).update(plays=F("plays") + 1, clears=F("clears") + int(won))


def _live(game_id: str) -> QuerySet[Revision]:
    return (
        Revision.objects.filter(live=True, level__game=game_id)
        .select_related("level__pack")
        .defer("level__content")
        .order_by("level__pack__position", "level__pack_id", "level__position", "level_id")
    )


def _placed(revision: Revision) -> PlayableLevel:
    shown = Q(revisions__live=True) | Q(pk=revision.level_id)
    siblings = revision.level.pack.levels.filter(shown).distinct()
    return _playable(revision, list(siblings.values_list("slug", flat=True)))


def _playable(revision: Revision, slugs_in_pack: list[str]) -> PlayableLevel:
    level = revision.level
    number = slugs_in_pack.index(level.slug) + 1
    return PlayableLevel(
        game=level.game,
        revision=revision.pk,
        board_revision=revision.board_revision,
        content=revision.content,
        slug=level.slug,
        name=revision.name,
        description=revision.description,
        pack=level.pack.slug,
        pack_name=level.pack.name,
        number=number,
        count=len(slugs_in_pack),
        next=slugs_in_pack[number % len(slugs_in_pack)],
    )
