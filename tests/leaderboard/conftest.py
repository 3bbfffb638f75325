from datetime import UTC, datetime

import pytest
from django.core.cache import cache
from django.utils import timezone


class Clock:
    now = datetime(2024, 2, 15, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Stands at a Thursday noon until a test moves it, so that no test meets a real midnight."""
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture(autouse=True)
def fresh_rate_limits():
    cache.clear()
