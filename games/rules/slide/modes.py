"""The four ways to play Block Slide."""

from dataclasses import replace
from typing import Final

from games.rules.modes import MOVES, SOLO, TIME, TOGETHER, Measure, Mode
from games.rules.units import MINUTE

LEVEL: Final = Mode(
    id="level",
    name="Levels",
    summary="Stop on the gold tile in as few moves as you can.",
    seats=SOLO,
    limit=60 * MINUTE,
    score=MOVES,
    tiebreak=TIME,
    uses_level=True,
    must_win=True,
)

SPRINT: Final = Mode(
    id="sprint",
    name="Sprint",
    summary="Solve as many fresh levels as you can in three minutes.",
    seats=SOLO,
    limit=3 * MINUTE,
    score=Measure("Solved"),
    tiebreak=MOVES,
    against_clock=True,
    counts_down=True,
)

RACE: Final = replace(
    SPRINT,
    id="race",
    name="Sprint race",
    summary="Everyone gets the same fresh levels. Solve the most before time is up.",
    seats=TOGETHER,
    concealed=("rink", "upcoming", "at", "trail"),
    in_party=True,
)

LEVEL_RACE: Final = replace(
    LEVEL,
    id="level-race",
    name="Level race",
    summary="Everyone plays one level. The fewest moves win, then the faster player.",
    seats=TOGETHER,
    limit=3 * MINUTE,
)
