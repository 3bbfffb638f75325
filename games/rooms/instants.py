"""The server's own time, as opposed to a match's."""

import time
from typing import TypeAlias

Instant: TypeAlias = int
"""Milliseconds since the epoch."""

_BOOTED_AT = time.time() - time.monotonic()


def now() -> Instant:
    """Never jumps when the system's clock is set, yet means the same to the next process."""
    return int((time.monotonic() + _BOOTED_AT) * 1000)


def on_the_calendar(instant: Instant) -> float:
    """Seconds since the epoch. Instants fall behind that while the machine sleeps."""
    return time.time() + (instant - now()) / 1000
