import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                ("id", models.CharField(max_length=80, primary_key=True, serialize=False)),
                ("level_revision", models.PositiveBigIntegerField(blank=True, null=True)),
                ("room", models.CharField(max_length=8)),
                ("seats", models.PositiveSmallIntegerField()),
                ("seed", models.CharField(max_length=64)),
                ("duration", models.PositiveIntegerField()),
                ("ended_at", models.DateTimeField()),
                ("shared", models.BooleanField(default=False)),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Board",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=250, unique=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("scores", "Scores"),
                            ("daily", "Daily"),
                            ("overall", "Overall"),
                            ("skill", "Skill"),
                        ],
                        max_length=8,
                    ),
                ),
                ("game", models.CharField(blank=True, max_length=80)),
                ("mode", models.CharField(blank=True, max_length=80)),
                ("rules_version", models.PositiveIntegerField(default=0)),
                ("level_revision", models.PositiveBigIntegerField(blank=True, null=True)),
                ("level", models.CharField(blank=True, max_length=200)),
                ("day", models.DateField(blank=True, null=True)),
                ("title", models.CharField(max_length=300)),
                ("measures", models.JSONField()),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
            options={
                "indexes": [models.Index(fields=["game", "kind"], name="board_by_game")],
            },
        ),
        migrations.CreateModel(
            name="Ladder",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("period", models.CharField(max_length=10)),
                ("size", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveBigIntegerField(default=0)),
                ("token", models.UUIDField(default=uuid.uuid4)),
                (
                    "board",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ladders",
                        to="leaderboard.board",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Replay",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="leaderboard.match",
                    ),
                ),
                ("format", models.PositiveSmallIntegerField()),
                ("data", models.BinaryField()),
                ("expires_at", models.DateTimeField(blank=True, db_index=True, null=True)),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="board",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="leaderboard.board",
            ),
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=80)),
                ("mu", models.FloatField()),
                ("sigma", models.FloatField()),
                ("shown", models.IntegerField()),
                ("matches", models.PositiveIntegerField(default=0)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Result",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("score", models.BigIntegerField()),
                ("tiebreak", models.BigIntegerField()),
                ("won", models.BooleanField()),
                ("merit", models.BigIntegerField()),
                ("place", models.PositiveSmallIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("ranked", "Ranked"),
                            ("unranked", "Unranked"),
                            ("held", "Held for review"),
                            ("struck", "Struck"),
                        ],
                        max_length=8,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=250)),
                ("ended_at", models.DateTimeField()),
                ("new_best", models.BooleanField(default=False)),
                ("rating", models.IntegerField(blank=True, null=True)),
                ("rating_change", models.IntegerField(blank=True, null=True)),
                (
                    "board",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leaderboard.board",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to="leaderboard.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("merit", models.BigIntegerField()),
                ("achieved_at", models.DateTimeField()),
                ("version", models.PositiveBigIntegerField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "ladder",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="leaderboard.ladder",
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leaderboard.result",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
            },
        ),
        migrations.CreateModel(
            name="HeldRun",
            fields=[],
            options={
                "verbose_name_plural": "runs held for review",
                "proxy": True,
                "default_permissions": (),
                "indexes": [],
                "constraints": [],
            },
            bases=("leaderboard.result",),
        ),
        migrations.CreateModel(
            name="ScoreReport",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("reason", models.CharField(blank=True, max_length=300)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("handled", models.BooleanField(default=False)),
                (
                    "reporter",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "result",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reports",
                        to="leaderboard.result",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="DailyAttempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=80)),
                ("day", models.DateField()),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "day", "game"), name="one_attempt")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="ladder",
            constraint=models.UniqueConstraint(fields=("board", "period"), name="one_ladder"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("player", "game"), name="one_rating"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "-ended_at"], name="result_by_player"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["player", "board", "-merit"], name="result_by_merit"),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["status", "-id"], name="result_by_status"),
        ),
        migrations.AddConstraint(
            model_name="result",
            constraint=models.UniqueConstraint(fields=("match", "seat"), name="one_result_a_seat"),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(
                fields=["ladder", "-merit", "achieved_at", "player"], name="entry_by_rank"
            ),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["ladder", "version"], name="entry_by_version"),
        ),
        migrations.AddConstraint(
            model_name="entry",
            constraint=models.UniqueConstraint(fields=("player", "ladder"), name="one_entry"),
        ),
        migrations.AddConstraint(
            model_name="scorereport",
            constraint=models.UniqueConstraint(fields=("result", "reporter"), name="one_report"),
        ),
    ]
