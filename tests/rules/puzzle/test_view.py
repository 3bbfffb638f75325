from copy import deepcopy
from itertools import product

import pytest

from games.rules.luck import Stream
from games.rules.puzzle.board import Place, place
from games.rules.puzzle.game import GAME
from tests.rules.puzzle.playing import STOCK, board, put, seed, start


def test_the_view_says_where_a_piece_fits_and_what_it_would_clear():
    view = board("MMMM..MMM", "pair-1 pair-2").view(0)
    assert view.fits[0] == [0b000010000] + [0b011111111] * 8
    assert view.fits[1] == [0b000110000] + [0b111111111] * 7 + [0]
    assert view.clears[:2] == [[(4, 1, 2 + 18)], []]
    assert view.regions[0] == (0, 0, 9, 1)


def has_room(grid, piece, column, row):
    cells = [(column + x, row + y) for x, y in piece.cells]
    return all(max(x, y) < len(grid) and grid[y][x] == "." for x, y in cells)


@pytest.mark.parametrize("level", [None, STOCK["eight-by-eight"], STOCK["on-the-slant"]])
def test_the_tables_agree_with_trying_every_move(level):
    match = start("level" if level else "endless", level=level)
    bot = GAME.bot("baseline", 0, Stream(seed(0), "bot"))
    clears_seen = 0
    while not (view := match.view(0)).over and view.moves < 12:
        size = len(view.grid)
        for piece, fits, clears in zip(view.hand, view.fits, view.clears, strict=True):
            tried = []
            for row, column in product(range(size if piece else 0), repeat=2):
                assert fits[row] >> column & 1 == has_room(view.grid, piece, column, row)
                if fits[row] >> column & 1:
                    events = place(
                        deepcopy(match.state.boards[0]), Place(piece.number, column, row)
                    )
                    tried += [
                        (row * size + column, event.regions, event.worth)
                        for event in events
                        if event.kind == "cleared"
                    ]
            assert clears == tried
            clears_seen += len(tried)
        move = bot.think(view, 0).action
        put(match, move.piece, move.column, move.row)
    assert clears_seen
