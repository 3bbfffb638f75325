import pytest

from games.rules.contract import Refused, Timing
from games.rules.merge.events import Absorbed, Cleared, Landed, Settled
from games.rules.merge.turn import Move
from tests.rules.merge.playing import board, kinds, move, picture


def test_the_loose_block_lands_on_top_for_ten_points_and_the_next_takes_its_place():
    match = board("5.....", "123")
    assert (match.view(0).loose, match.view(0).next) == (1, 2)
    assert move(match, 0) == [Landed(0, 1, 1, None, 10)]
    view = match.view(0)
    assert (picture(match), view.score, view.loose, view.next) == ("1..... 5.....", 10, 2, 3)


def test_a_block_lands_above_a_hole_and_does_not_fill_it():
    match = board("5..... ......")
    move(match, 0)
    assert picture(match) == "1..... 5..... ......"


def test_moving_a_top_block_counts_as_a_move_but_earns_nothing_and_keeps_the_loose_block():
    match = board("5..... ...... 6.....", "12")
    assert move(match, 3, source=0) == [Landed(3, 0, 5, 0, 0)]
    view = match.view(0)
    assert (view.columns, view.score) == ([[6], [], [], [5], [], []], 0)
    assert (view.moves, view.loose) == (1, 1)


def test_a_moved_block_does_not_merge_with_the_place_that_it_left():
    match = board("5.....")
    assert kinds(move(match, 1, source=0)) == ["land"]


def test_a_block_absorbs_every_equal_beside_and_below_it_and_goes_up_by_one():
    match = board("3.3... 536...", "3")
    assert move(match, 1)[1] == Absorbed(1, 1, [(0, 1), (2, 1), (1, 0)], 4, 1, 150)
    assert (picture(match), match.view(0).score) == ("546...", 160)


def test_equal_blocks_on_a_diagonal_or_across_the_edge_are_left_alone():
    match = board(".3...3 .5...3", "3")
    assert kinds(move(match, 0)) == ["land"]


def test_only_the_columns_that_took_part_close_their_holes():
    match = board("7.8... ...... 2.5...", "2")
    assert move(match, 1)[2] == Settled([0, 1])
    assert picture(match) == "..8... ...... 735..."


def test_a_chain_goes_on_after_settling_and_each_link_multiplies_its_points():
    match = board(".1.... .2.... 453...", "1")
    # The 1 takes the 1 and then the 2 below it. As a 3 on the 5, it has no equal beside it.
    assert kinds(move(match, 1)) == ["land", "absorb", "settle", "absorb", "settle"]
    assert (picture(match), match.view(0).score) == (".3.... 453...", 10 + 50 + 100)


def test_a_block_that_falls_beside_the_merged_one_is_the_next_link():
    match = board("4..... 3..... 2.....", "2")
    events = move(match, 1)
    assert [(e.number, e.points) for e in events if e.kind == "absorb"] == [
        (3, 50),
        (4, 100),
        (5, 150),
    ]
    assert picture(match) == ".5...."


def test_equal_blocks_that_merely_settle_together_do_not_merge():
    match = board("7..... 2..... 76....", "2")
    move(match, 1)
    assert picture(match) == "73.... 76...."


def test_a_full_row_clears_whatever_its_numbers_and_other_holes_stay():
    match = board("8..... ...... 23456.")
    assert move(match, 5)[-1] == Cleared([0], 1, 100)
    assert (picture(match), match.view(0).score) == ("8..... ......", 110)


def test_a_row_that_the_chain_breaks_does_not_clear():
    match = board("23456.", "6")
    assert "clear" not in kinds(move(match, 5))
    assert picture(match) == "2345.7"


def test_two_rows_at_once_pay_double_for_each():
    match = board("1..... 7..... .45678 .56784")
    assert move(match, 0)[-1] == Cleared([0, 1], 1, 400)
    assert picture(match) == ""


@pytest.mark.parametrize(("moves_between", "points"), [(0, 200), (2, 200), (3, 100)])
def test_a_clear_within_three_moves_of_the_last_is_a_combo(moves_between, points):
    match = board("45678. 56784.", "123")
    move(match, 5)
    for _ in range(moves_between):
        move(match, 0)
    assert match.view(0).streak == points // 100
    assert move(match, 5)[-1].points == points


def test_a_combo_stops_growing_at_five():
    match = board("45678. " * 6)
    assert [move(match, 5)[-1].streak for _ in range(6)] == [1, 2, 3, 4, 5, 5]


def test_the_view_names_the_columns_where_the_loose_block_would_merge():
    assert board("....5. .3..3.", "3").view(0).merges == [0, 1, 2, 3, 5]


TALL = "2..... 3..... 4..... 5..... 6..... 7..... 8....."


def test_a_block_in_the_eighth_row_ends_the_game():
    match = board(TALL, "5")
    move(match, 0)
    assert (match.view(0).ending, match.state.over) == ("danger", True)


def test_a_block_that_merges_its_way_off_the_danger_line_is_safe():
    match = board(TALL, "2")
    move(match, 0)
    assert (picture(match), match.view(0).over) == ("9.....", False)


@pytest.mark.parametrize(
    "action",
    [
        Move(-1),
        Move(6),
        Move(0, 0, 5),
        Move(0, -1, 4),
        Move(0, 6, 5),
        Move(0, 1, 5),
        Move(0, 1, None),
        Move(1, 0, 4),
        Move(1, 0, None),
    ],
)
def test_an_impossible_move_is_refused_and_changes_nothing(action):
    match = board("5....4")
    before = match.view(0)
    with pytest.raises(Refused):
        match.act(0, action, Timing(0, 0))
    assert match.view(0) == before
