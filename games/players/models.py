from datetime import timedelta
from typing import Any, ClassVar, Final

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone

from games import statements
from games.players import names

NAME_TAKEN: Final = "Someone already has that name."
ONLINE_FOR: Final = timedelta(minutes=1)


class Players(UserManager["Player"]):
    use_in_migrations = False

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(name_key=names.name_key(username or ""))

    def named(self, typed: str) -> "Player | None":
        # No name has a NUL, and PostgreSQL refuses to look for one.
        return None if "\0" in typed else self.filter(name_key=names.name_key(typed)).first()

    def free_name(self, typed: str, holder: "Player | None") -> str:
        """The clean form of a name that is valid, and that nobody but `holder` has."""
        name = names.clean_name(typed)
        if self.named(name) not in (None, holder):
            raise ValidationError(NAME_TAKEN)
        return name


class Player(AbstractUser):
    """A guest or an account. Signing up turns the one into the other, in the same row."""

    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        "name", max_length=names.LONGEST, unique=True, validators=[names.validate_name]
    )
    name_key = models.CharField(max_length=200, unique=True, editable=False)
    is_guest = models.BooleanField("guest", default=False, editable=False)
    is_active = models.BooleanField("may play", default=True)
    last_seen = models.DateTimeField(default=timezone.now, editable=False)

    objects: ClassVar[Players] = Players()

    class Meta:
        indexes = [models.Index(fields=["is_guest", "last_seen"], name="player_by_last_seen")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = names.name_key(self.username)
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.pk])

    @property
    def name(self) -> str:
        return self.username

    @property
    def is_online(self) -> bool:
        return timezone.now() - self.last_seen < ONLINE_FOR

    def get_full_name(self) -> str:
        """A player has one name, which the admin's history would otherwise show twice."""
        return ""

    def get_short_name(self) -> str:
        return self.username

    def clean(self) -> None:
        super().clean()
        if self.username:
            self.username = Player.objects.free_name(self.username, self)


class FormerGuest(models.Model):
    """The id of a guest who signed in. Rooms may still hold seats and results under it."""

    id = models.BigIntegerField(primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="former_guests")
    merged_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Guest {self.id}"


class Friendship(models.Model):
    """One player's wish to be another's friend. They are friends once both have made it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    friend = models.ForeignKey(Player, models.CASCADE, related_name="+")
    mutual = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "friend"], name="one_friendship")]

    def __str__(self) -> str:
        return f"{self.player} and {self.friend}"


class Invite(models.Model):
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="+")
    room = models.CharField(max_length=16)
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["recipient", "sender"], name="one_invite")]

    def __str__(self) -> str:
        return f"{self.sender} invites {self.recipient}"


class PlayerReport(models.Model):
    """A complaint made in a room, with what the reported player had lately said there."""

    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    reported = models.ForeignKey(Player, models.CASCADE, related_name="+")
    room = models.CharField(max_length=80)
    said = models.TextField(blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Report on {self.reported}"


class HouseRules(models.Model):
    """The admins' switches. There is at most one row."""

    boards_need_account = models.BooleanField(
        "only accounts appear on boards",
        default=False,
        help_text="Guests' scores are kept, and appear when they sign up.",
    )
    public_chat_needs_account = models.BooleanField(
        "only accounts chat in public rooms", default=False
    )

    class Meta:
        verbose_name_plural = "house rules"

    def __str__(self) -> str:
        return "House rules"

    @classmethod
    def current(cls) -> "HouseRules":
        return next(iter(statements.load(cls, "id = 1")), None) or cls(pk=1)

    @classmethod
    def lock(cls) -> "HouseRules":
        """Take the site's one turn at changing who stands where, until the transaction ends.

        Recording, merging, banning and deleting all begin here, so none sees half of another.
        """
        found = statements.load(cls, f"id = 1 {statements.for_update()}")
        return found[0] if found else cls.objects.select_for_update().get_or_create(pk=1)[0]

    def admits(self, player: Player) -> bool:
        """Whether this player's scores may stand on boards."""
        return player.is_active and not (player.is_guest and self.boards_need_account)
