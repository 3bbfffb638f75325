"""Playing a draft. A test's challenge key is its only pass, so it cannot be guessed."""

import re
import secrets
from datetime import timedelta
from typing import Final

from django.utils import timezone

from games.levels.catalogue import NoSuchLevel, PlayableLevel
from games.levels.content import Content, play_of
from games.levels.drafts import passed_checks
from games.levels.models import Level, Playtest, Proof

PREFIX: Final = "test:"
KEPT_FOR: Final = timedelta(days=14)
_CHALLENGE = re.compile(rf"{PREFIX}[0-9a-f]{{32}}")


def begin(level: Level, content: Content) -> str:
    """Freeze a draft, which must pass its checks, and give the challenge key that plays it."""
    passed_checks(level.rules, content)
    Playtest.objects.filter(begun_at__lt=timezone.now() - KEPT_FOR).delete()
    challenge = PREFIX + secrets.token_hex(16)
    Playtest.objects.create(challenge=challenge, level=level, content=content)
    return challenge


def draft_for(challenge: str) -> PlayableLevel:
    if not (test := _find(challenge)):
        raise NoSuchLevel("This play-test has expired. Start another from the editor.")
    level = test.level
    return PlayableLevel(
        game=level.game,
        revision=None,
        board_revision=None,
        content=test.content,
        slug=level.slug,
        name=level.name,
        description=level.description,
        pack="play-test",
        pack_name="Play-test",
        number=1,
        count=1,
        next=level.slug,
    )


def note_ending(challenge: str, won: bool) -> None:
    """A test has ended. If any seat won, bot or person, the draft is proven."""
    if won and (test := _find(challenge)):
        play = play_of(test.level.rules, test.content)
        Proof.objects.get_or_create({"winner": Proof.Winner.PLAYTEST}, play=play)


def _find(challenge: str) -> Playtest | None:
    if not _CHALLENGE.fullmatch(challenge):
        return None
    current = Playtest.objects.filter(begun_at__gte=timezone.now() - KEPT_FOR)
    return current.select_related("level").filter(challenge=challenge).first()
