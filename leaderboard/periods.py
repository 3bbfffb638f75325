"""The stretches of time that boards cover. Days turn at midnight UTC, and weeks on Monday."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Final

from django.utils import timezone

from leaderboard.models import Board


@dataclass(frozen=True, slots=True)
class Period:
    id: str
    name: str
    key: str
    """Names this very day or week, as `Ladder.period` does."""
    start: datetime
    end: datetime


ALL_TIME: Final = Period(
    "all", "All time", "all", datetime(1970, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC)
)


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def midnight(day: date) -> datetime:
    """The start of a day."""
    return datetime.combine(day, time(), UTC)


def current() -> list[Period]:
    day = today()
    dawn = midnight(day)
    monday = dawn - timedelta(days=day.weekday())
    return [
        Period("today", "Today", day.isoformat(), dawn, dawn + timedelta(days=1)),
        Period("week", "This week", f"{day:%G-W%V}", monday, monday + timedelta(days=7)),
        ALL_TIME,
    ]


def of(board: Board) -> list[Period]:
    return current() if board.has_periods else [ALL_TIME]
