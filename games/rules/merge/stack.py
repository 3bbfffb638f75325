"""The blocks on the board, and what one move does to them."""

from typing import Final, TypeAlias

from games.rules.merge import scoring
from games.rules.merge.events import Absorbed, Cleared, Landed, Settled, Step

WIDTH: Final = 6
HEIGHT: Final = 8
"""The danger line runs through the top row."""
HOLE: Final = 0

Stack: TypeAlias = list[list[int]]
"""Each column's numbers from the floor up. A column ends at its top block, never at a hole."""


def copy_of(stack: Stack) -> Stack:
    return [column[:] for column in stack]


def reaches_danger(stack: Stack) -> bool:
    return max(map(len, stack)) >= HEIGHT


def equal_neighbours(stack: Stack, column: int, row: int, number: int) -> list[tuple[int, int]]:
    return [
        (x, y)
        for x, y in ((column - 1, row), (column + 1, row), (column, row - 1))
        if 0 <= x < WIDTH and 0 <= y < len(stack[x]) and stack[x][y] == number
    ]


def full_rows(stack: Stack) -> list[int]:
    return [row for row, numbers in enumerate(zip(*stack, strict=False)) if HOLE not in numbers]


def play(stack: Stack, column: int, source: int | None, loose: int, streak: int) -> list[Step]:
    """Land a block on `column`: the top one of `source`, or else the `loose` one.

    `streak` is the multiplier that a clear would earn.
    """
    if source is None:
        number, points = loose, scoring.PLACEMENT
    else:
        number, points = stack[source].pop(), 0
        _trim(stack[source])
    steps: list[Step] = [Landed(column, len(stack[column]), number, source, points)]
    stack[column].append(number)
    steps += _chain(stack, column)
    if rows := full_rows(stack):
        for numbers in stack:
            for row in reversed(rows):
                del numbers[row]
            _trim(numbers)
        steps.append(Cleared(rows, streak, scoring.for_clearing(len(rows), streak)))
    return steps


def raise_row(stack: Stack, numbers: list[int]) -> None:
    for column, number in zip(stack, numbers, strict=True):
        column.insert(0, number)
        _trim(column)


def from_picture(lines: list[str]) -> Stack:
    """Read rows of digits and dots, given from the top."""
    stack: Stack = [[] for _ in range(WIDTH)]
    for line in lines:
        raise_row(stack, [HOLE if symbol == "." else int(symbol) for symbol in line])
    return stack


def _chain(stack: Stack, column: int) -> list[Step]:
    """Nothing can fall onto the block that landed, so it stays its column's top throughout."""
    steps: list[Step] = []
    link = 0
    while True:
        row, number = len(stack[column]) - 1, stack[column][-1]
        cells = equal_neighbours(stack, column, row, number)
        if not cells:
            return steps
        link += 1
        stack[column][row] = number + 1
        for x, y in cells:
            stack[x][y] = HOLE
        points = scoring.for_absorbing(len(cells), link)
        steps.append(Absorbed(column, row, cells, number + 1, link, points))
        took_part = sorted({column, *(x for x, _ in cells)})
        for x in took_part:
            stack[x] = [block for block in stack[x] if block != HOLE]
        steps.append(Settled(took_part))


def _trim(column: list[int]) -> None:
    while column and column[-1] == HOLE:
        column.pop()
