"""Making and changing drafts."""

from django.db import transaction
from django.utils import timezone
from django.utils.text import Truncator

from games.levels.boards import report_on
from games.levels.content import Content, completed
from games.levels.fitting import fit_content, fit_description, fit_name
from games.levels.limits import LONGEST_NAME
from games.levels.messages import Draft
from games.levels.models import Level, Pack, Revision
from games.levels.ordering import lock_game, position_after
from games.levels.slugs import free_slug, slug_for
from games.rules.blueprint import Report
from games.rules.contract import AnyGame


class Declined(Exception):
    """Something cannot be done to a level. The message tells the editor why."""


class Overtaken(Declined):
    """The draft was saved by someone else after this editor last saw it."""

    def __init__(self, level: Level) -> None:
        who = level.saved_by or "Someone"
        super().__init__(f"{who} saved this level while you were working on it.")
        self.level = level


def draft_of(source: Level | Revision) -> Draft:
    rules = (source if isinstance(source, Level) else source.level).rules
    return Draft(source.name, source.description, completed(rules, source.content))


def fit_draft(game: AnyGame, draft: Draft) -> Draft:
    content = fit_content(game, draft.content)
    return Draft(fit_name(draft.name), fit_description(draft.description), content)


def passed_checks(game: AnyGame, content: Content) -> Report:
    report = report_on(game, content)
    if report.flaws:
        raise Declined(report.flaws[0].message)
    return report


def locked(level: Level, edition: int | None = None) -> Level:
    """The level afresh, held until the transaction ends. It must still be at `edition`."""
    lock_game(level.game)
    if not (current := Level.objects.select_for_update().filter(pk=level.pk).first()):
        raise Declined("This level has been deleted.")
    if edition not in (None, current.edition):
        raise Overtaken(current)
    return current


@transaction.atomic
def create(pack: Pack, draft: Draft, author_id: int | None, slug: str | None = None) -> Level:
    lock_game(pack.game)
    return Level.objects.create(
        game=pack.game,
        pack=pack,
        slug=free_slug(slug or slug_for(draft.name), Level.objects.filter(game=pack.game)),
        position=position_after(pack.levels.all()),
        name=draft.name,
        description=draft.description,
        content=draft.content,
        saved_by_id=author_id,
    )


@transaction.atomic
def save(level: Level, edition: int, draft: Draft, author_id: int | None) -> Level:
    level = locked(level)
    # A save that is sent again, because its answer was lost, is no conflict.
    if draft == draft_of(level):
        return level
    if edition != level.edition:
        raise Overtaken(level)
    # Players' links hold the slug, so it follows the name only until the level is published.
    if draft.name != level.name and not level.revisions.exists():
        others = Level.objects.filter(game=level.game).exclude(pk=level.pk)
        level.slug = free_slug(slug_for(draft.name), others)
    level.name, level.description, level.content = draft.name, draft.description, draft.content
    level.edition, level.saved_at, level.saved_by_id = edition + 1, timezone.now(), author_id
    level.save()
    return level


def duplicate(level: Level, draft: Draft, author_id: int | None) -> Level:
    name = f"{Truncator(draft.name).chars(LONGEST_NAME - len(' copy'))} copy"
    return create(level.pack, Draft(name, draft.description, draft.content), author_id)


@transaction.atomic
def delete(level: Level) -> None:
    level = locked(level)
    if level.revisions.exists():
        raise Declined("This level has been published, and scores refer to it. Withdraw it.")
    level.delete()
