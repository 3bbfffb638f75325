"""Results are the record. Ladders and their entries are worked out from them."""

import uuid

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.players.models import Player
from games.rules.modes import Measure, Standing


class Board(models.Model):
    """A set of runs that are alike. It describes itself, so it outlasts its mode and its level."""

    class Kind(models.TextChoices):
        SCORES = "scores"
        DAILY = "daily"
        OVERALL = "overall"
        SKILL = "skill"

    key = models.CharField(max_length=250, unique=True)
    """Spells out everything that makes runs alike."""
    kind = models.CharField(max_length=8, choices=Kind)
    game = models.CharField(max_length=80, blank=True)
    mode = models.CharField(max_length=80, blank=True)
    rules_version = models.PositiveIntegerField(default=0)
    level_revision = models.PositiveBigIntegerField(null=True, blank=True)
    level = models.CharField(max_length=200, blank=True)
    day = models.DateField(null=True, blank=True)
    title = models.CharField(max_length=300)
    measures = models.JSONField()
    """The fields of the score's `Measure`, then of the tie-break's if there is one."""
    opened_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["game", "kind"], name="board_by_game")]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        if self.kind == self.Kind.OVERALL:
            return reverse("overall-board")
        return reverse("game-boards", args=[self.game], query={"board": self.pk})

    @property
    def columns(self) -> list[Measure]:
        return [Measure(**fields) for fields in self.measures]

    @property
    def has_periods(self) -> bool:
        return self.kind in (self.Kind.SCORES, self.Kind.OVERALL)


class Match(models.Model):
    id = models.CharField(primary_key=True, max_length=80)
    board = models.ForeignKey(Board, models.CASCADE, related_name="+")
    level_revision = models.PositiveBigIntegerField(null=True, blank=True)
    """The revision played, which may be a later one than its board's."""
    room = models.CharField(max_length=8)
    seats = models.PositiveSmallIntegerField()
    seed = models.CharField(max_length=64)
    duration = models.PositiveIntegerField()
    ended_at = models.DateTimeField()
    shared = models.BooleanField(default=False)

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return self.id


class Replay(models.Model):
    match = models.OneToOneField(Match, models.CASCADE, primary_key=True)
    format = models.PositiveSmallIntegerField()
    data = models.BinaryField()
    expires_at = models.DateTimeField(null=True, blank=True, db_index=True)
    """Empty for a replay that is kept."""

    def __str__(self) -> str:
        return f"Replay of {self.pk}"


class Result(models.Model):
    class Status(models.TextChoices):
        RANKED = "ranked"
        UNRANKED = "unranked"
        HELD = "held", "Held for review"
        STRUCK = "struck"

    match = models.ForeignKey(Match, models.CASCADE, related_name="results", db_index=False)
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="results", db_index=False)
    board = models.ForeignKey(Board, models.CASCADE, related_name="+")
    score = models.BigIntegerField()
    tiebreak = models.BigIntegerField()
    won = models.BooleanField()
    merit = models.BigIntegerField()
    place = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=8, choices=Status)
    note = models.CharField(max_length=250, blank=True)
    """Why an unranked result does not rank."""
    ended_at = models.DateTimeField()
    new_best = models.BooleanField(default=False)
    rating = models.IntegerField(null=True, blank=True)
    rating_change = models.IntegerField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "seat"], name="one_result_a_seat")]
        indexes = [
            models.Index(fields=["player", "-ended_at"], name="result_by_player"),
            models.Index(fields=["player", "board", "-merit"], name="result_by_merit"),
            models.Index(fields=["status", "-id"], name="result_by_status"),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.board}"

    def get_absolute_url(self) -> str:
        return reverse("replay", args=[self.match_id, self.seat])

    @property
    def standing(self) -> Standing:
        return Standing(self.score, self.tiebreak, self.won)


class HeldRun(Result):
    """Gives the runs that await review a list of their own in the admin."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name_plural = "runs held for review"


class Ladder(models.Model):
    """One board over one period. Its entries change only under `HouseRules.lock`."""

    board = models.ForeignKey(Board, models.CASCADE, related_name="ladders", db_index=False)
    period = models.CharField(max_length=10)
    """`all`, a week such as `2030-W07`, or a day such as `2030-02-14`."""
    size = models.PositiveIntegerField(default=0)
    version = models.PositiveBigIntegerField(default=0)
    """Rises with each change, which is how a copy in Redis knows what it lacks."""
    token = models.UUIDField(default=uuid.uuid4)
    """Names that copy, so that one left by another database is never mistaken for it."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "period"], name="one_ladder")]

    def __str__(self) -> str:
        return f"{self.board}, {self.period}"


class Entry(models.Model):
    """A player's best on a ladder."""

    ORDER = ("-merit", "achieved_at", "player_id")

    ladder = models.ForeignKey(Ladder, models.CASCADE, related_name="entries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="entries", db_index=False)
    result = models.ForeignKey(Result, models.CASCADE, null=True, blank=True, related_name="+")
    """Empty on the overall and skill boards, where the merit is the points or the rating."""
    merit = models.BigIntegerField()
    achieved_at = models.DateTimeField()
    version = models.PositiveBigIntegerField()

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["player", "ladder"], name="one_entry")]
        indexes = [
            models.Index(
                fields=["ladder", "-merit", "achieved_at", "player"], name="entry_by_rank"
            ),
            models.Index(fields=["ladder", "version"], name="entry_by_version"),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.ladder}"


class Rating(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=80)
    mu = models.FloatField()
    sigma = models.FloatField()
    shown = models.IntegerField()
    matches = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "game"], name="one_rating")]

    def __str__(self) -> str:
        return f"{self.player} at {self.game}"


class DailyAttempt(models.Model):
    """An account has been dealt a day's seed."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.CharField(max_length=80)
    day = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "day", "game"], name="one_attempt")
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.game} on {self.day}"


class ScoreReport(models.Model):
    result = models.ForeignKey(Result, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    reason = models.CharField(max_length=300, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["result", "reporter"], name="one_report")]

    def __str__(self) -> str:
        return f"Report on {self.result}"
