import pytest

from games.rules.contract import Refused
from games.rules.puzzle.board import Cleared, Ended
from tests.rules.puzzle.playing import board, grid, put, start

# No region is full, and no two gaps touch side by side.
CROWDED = """
    .LLL.LLLL
    LL.LLLL.L
    LLLLL.LL.
    L.LLLL.LL
    LLL.LLLL.
    .LLLL.LLL
    LL.LLLL.L
    LLLL.LLL.
    L.LLLL.LL
"""


def test_a_game_opens_on_an_empty_nine_by_nine_board_with_three_pieces():
    view = start().view(0)
    assert view.grid == ["........."] * 9
    assert [piece.number for piece in view.hand] == [0, 1, 2]


def test_a_piece_fills_its_cells_in_its_colour_for_a_point_each():
    match = board("", "cup-1 t-1")
    put(match, 0, 1, 0)
    put(match, 1, 4, 1)
    assert match.view(0).grid == grid(".L.L .LLLOOO .....O")
    assert match.view(0).score == 5 + 4


def test_a_piece_may_reach_around_a_block():
    match = board(".M", "cup-1")
    put(match, 0, 0, 0)
    assert match.view(0).grid == grid("LML LLL")


@pytest.mark.parametrize(
    ("piece", "column", "row"),
    [(0, 0, 0), (0, 8, 3), (0, 3, 8), (0, -1, 3), (0, 3, -1), (0, 12, 0), (0, 0, 2**60)],
)
def test_a_piece_is_refused_over_a_block_or_an_edge(piece, column, row):
    match = board(". .M", "box")
    before = match.view(0)
    with pytest.raises(Refused, match="does not fit"):
        put(match, piece, column, row)
    assert match.view(0) == before


@pytest.mark.parametrize("piece", [0, 3, 4, -1, 2**60])
def test_a_piece_that_is_played_or_not_yet_in_hand_is_refused(piece):
    match = board("", "dot")
    put(match, 0, 0, 0)
    with pytest.raises(Refused, match="not in your hand"):
        put(match, piece, 5, 5)


@pytest.mark.parametrize(
    ("picture", "left"),
    [
        (".MMMMMMMM C", ". C"),
        (".C M M M M M M M M", ".C"),
        (".MMC MMM MMM C", "...C . . C"),
    ],
    ids=["row", "column", "square"],
)
def test_a_full_region_clears_and_leaves_its_neighbours(picture, left):
    match = board(picture, "dot")
    put(match, 0, 0, 0)
    assert match.view(0).grid == grid(left)
    assert match.view(0).score == 1 + 9 * 1 * 2


def test_nine_blocks_that_straddle_two_squares_stay():
    match = board("..MM .MMM .MMM", "dot")
    put(match, 0, 1, 0)
    assert match.view(0).grid == grid(".LMM .MMM .MMM")


@pytest.mark.parametrize(("size", "squares"), [(8, False), (8, True), (9, False)])
def test_a_level_may_clear_lines_only(size, squares):
    match = board(".MM MMM MMM . ." + "M" * (size - 1), "dot", size, squares=squares)
    put(match, 0, 0, 0)
    put(match, 1, 0, 4)
    assert match.view(0).grid == grid("LMM MMM MMM", size)


@pytest.mark.parametrize(
    ("picture", "regions", "points"),
    [
        (".MMMMMMMM M M M M M M M M", 1 << 0 | 1 << 9, 1 + 9 * 3 * 2),
        (".MMMMMMMM MMM MMM M M M M M M", 1 << 0 | 1 << 9 | 1 << 18, 1 + 9 * 7 * 2),
    ],
)
def test_regions_that_share_cells_clear_together_as_a_combo(picture, regions, points):
    match = board(picture, "dot")
    assert put(match, 0, 0, 0)[1] == Cleared(0, regions, points, streak=1)
    assert (match.view(0).grid, match.view(0).score) == (grid(""), points)


def test_a_streak_counts_clearing_moves_in_a_row_across_hands_and_ends_at_any_other():
    match = board(".MMMMMMMM . " * 4 + ".MMMMMMMM", "dot")
    seen = []
    for piece, row in enumerate([0, 2, 4, 6, 1, 8]):
        before = match.view(0).score
        put(match, piece, 0, row)
        seen.append((match.view(0).streak, match.view(0).score - before))
    assert seen == [(1, 19), (2, 28), (3, 37), (4, 46), (0, 1), (1, 19)]


def test_the_previewed_hand_comes_only_when_all_three_pieces_are_played():
    match = board("", "dot dot dot box cross t-1 pair-1")
    previewed = match.view(0).next_hand
    put(match, 2, 0, 0)
    put(match, 0, 1, 0)
    assert [piece and piece.number for piece in match.view(0).hand] == [None, 1, None]
    put(match, 1, 2, 0)
    assert match.view(0).hand == previewed
    assert [piece.shape for piece in previewed] == ["box", "cross", "t-1"]
    assert [piece.shape for piece in match.view(0).next_hand] == ["pair-1", "dot", "dot"]


def test_the_game_ends_when_no_piece_in_hand_fits():
    match = board(CROWDED, "dot box box dot dot dot")
    assert put(match, 0, 0, 0)[-1] == Ended("stuck")
    assert match.state.over


def test_the_game_goes_on_while_one_piece_fits():
    match = board(CROWDED, "dot box dot")
    put(match, 0, 0, 0)
    assert [any(rows) for rows in match.view(0).fits] == [False, False, True]
    assert not match.state.over


@pytest.mark.parametrize(("second", "over"), [((4, 0), False), ((5, 2), True)])
def test_the_last_piece_may_fit_only_because_a_line_cleared(second, over):
    match = board(CROWDED, "dot dot line-of-five-1")
    put(match, 0, 0, 0)
    assert not any(match.view(0).fits[2])
    put(match, 1, *second)
    assert match.state.over == over


def test_a_new_hand_that_fits_nowhere_ends_the_game():
    match = board(CROWDED, "dot dot dot box box box")
    put(match, 0, 0, 0)
    put(match, 1, 8, 4)
    assert put(match, 2, 2, 6)[-1] == Ended("stuck")
