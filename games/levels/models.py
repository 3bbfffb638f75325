"""A level's row is its draft. Publishing copies the draft into a revision, which never changes."""

from django.conf import settings
from django.db import models
from django.utils import timezone

from games.levels.limits import LONGEST_DESCRIPTION, LONGEST_NAME, LONGEST_SLUG
from games.rules.contract import AnyGame
from games.rules.registry import all_games, games_with_levels


def game_choices() -> list[tuple[str, str]]:
    return [(game.id, game.title) for game in games_with_levels().values()]


class Named(models.Model):
    name = models.CharField(max_length=LONGEST_NAME)
    description = models.CharField(max_length=LONGEST_DESCRIPTION, blank=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class Listed(Named):
    """Something that has a place in one game's lists."""

    game = models.CharField(max_length=20, choices=game_choices)
    slug = models.SlugField(max_length=LONGEST_SLUG)
    position = models.PositiveIntegerField(default=0)
    # The digest of what the stock file last supplied. If the row differs, an editor changed it.
    stock = models.CharField(max_length=32, blank=True)

    class Meta:
        abstract = True
        default_permissions = ()
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint("game", "slug", name="one_%(class)s_for_each_slug")]

    @property
    def rules(self) -> AnyGame:
        return all_games()[self.game]


class Pack(Listed):
    pass


class Level(Listed):
    pack = models.ForeignKey(Pack, models.PROTECT, related_name="levels")
    content = models.JSONField()
    # Counts changes to the draft, so that a save based on an older one can be refused.
    edition = models.PositiveIntegerField(default=1)
    saved_at = models.DateTimeField(default=timezone.now)
    saved_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    class Meta(Listed.Meta):
        permissions = [("edit_levels", "Can make, test and publish levels")]


class Revision(Named):
    level = models.ForeignKey(Level, models.PROTECT, related_name="revisions")
    number = models.PositiveIntegerField()
    content = models.JSONField()
    live = models.BooleanField(default=False)
    plays_like = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="+")
    published_at = models.DateTimeField(default=timezone.now)
    published_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    plays = models.PositiveIntegerField(default=0)
    clears = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint("level", "number", name="one_revision_for_each_number"),
            models.UniqueConstraint(
                "level", condition=models.Q(live=True), name="one_live_revision"
            ),
        ]

    @property
    def board_revision(self) -> int:
        """The id of the level's earliest revision with the same play, whose board this shares."""
        return self.plays_like_id or self.pk


class Proof(models.Model):
    """Somebody has won a level that plays this way, so such a level may be published."""

    class Winner(models.TextChoices):
        BOT = "bot"
        PLAYTEST = "playtest"

    play = models.CharField(max_length=32, unique=True)
    winner = models.CharField(max_length=10, choices=Winner)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.play


class Playtest(models.Model):
    """A draft as it stood when a test began, so that a win proves exactly what was played."""

    challenge = models.CharField(max_length=80, unique=True)
    level = models.ForeignKey(Level, models.CASCADE, related_name="+")
    content = models.JSONField()
    begun_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Play-test of {self.level}"
