"""The quantities that every game shares."""

from typing import Final, TypeAlias

Millis: TypeAlias = int
"""Time on a match's clock, which starts at zero and stands still during a pause."""

Seat: TypeAlias = int
"""A player's place at a board or in a match, counted from zero."""

Seed: TypeAlias = str
"""128 secret bits, in hexadecimal."""

SECOND: Final[Millis] = 1000
MINUTE: Final[Millis] = 60 * SECOND
TICK: Final[Millis] = 50
MOST_SEATS: Final = 8
