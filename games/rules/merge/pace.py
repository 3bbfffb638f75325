"""How the game gets harder with each row that has risen."""

from typing import Final

from games.rules.merge.level import HIGHEST_DEALT, Level
from games.rules.merge.meter import FULL, divide_up
from games.rules.units import SECOND

ENDLESS: Final = Level(moves_per_row=6, seconds_per_row=30, quickens=True, target=0)
"""The endless game is a level that has no target. Its starting board is dealt."""

# Moves to a row are counted in hundredths of a move.
MOVE: Final = 100
QUICKENING: Final = 8
ROWS_PER_NUMBER: Final = 15


def highest_number(level: Level, risen: int) -> int:
    extra = risen // ROWS_PER_NUMBER if level.quickens else 0
    return min(level.highest + extra, HIGHEST_DEALT)


def fill_per_move(level: Level, risen: int) -> int:
    if not level.moves_per_row:
        return 0
    return divide_up(FULL * MOVE, _quickened(level, level.moves_per_row, risen))


def fill_per_millisecond(level: Level, risen: int) -> int:
    """Time quickens in step with moves, or as it does in the endless game if moves don't count."""
    if not level.seconds_per_row:
        return 0
    moves = level.moves_per_row or ENDLESS.moves_per_row
    period = level.seconds_per_row * SECOND * _quickened(level, moves, risen) // (moves * MOVE)
    return divide_up(FULL, period)


def _quickened(level: Level, moves: int, risen: int) -> int:
    return max(moves * MOVE - (QUICKENING * risen if level.quickens else 0), MOVE)
