"""Turning drafts into revisions. Callers hold the level's row lock."""

from games.levels.content import Content, completed, play_of
from games.levels.models import Level, Revision


def live_revision(level: Level) -> Revision | None:
    return next((revision for revision in level.revisions.all() if revision.live), None)


def first_alike(level: Level, content: Content) -> Revision | None:
    """The earliest revision that plays as `content` does, and whose board it would keep."""
    play = play_of(level.rules, content)
    revisions = level.revisions.all()
    return next((old for old in revisions if play_of(level.rules, old.content) == play), None)


def matches_draft(level: Level, revision: Revision) -> bool:
    same_words = (level.name, level.description) == (revision.name, revision.description)
    rules = level.rules
    return same_words and completed(rules, level.content) == completed(rules, revision.content)


def release(level: Level, publisher_id: int | None = None) -> Revision:
    """Make the draft what players get. An unchanged draft reuses the last revision."""
    level.revisions.update(live=False)
    last = level.revisions.last()
    if last and matches_draft(level, last):
        last.live = True
        last.save(update_fields=["live"])
        return last
    return level.revisions.create(
        number=last.number + 1 if last else 1,
        name=level.name,
        description=level.description,
        content=level.content,
        live=True,
        plays_like=first_alike(level, level.content),
        published_by_id=publisher_id,
    )
