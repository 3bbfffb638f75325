import pytest

from games.rules.merge import pace
from games.rules.merge.meter import FULL
from tests.rules.merge.playing import arrange, board, kinds, move, picture, start


def test_the_sixth_move_raises_the_row_that_was_shown():
    match = start("endless")
    coming = match.view(0).coming
    for _ in range(6):
        arrange(match, "", loose=1)
        events = move(match, 0)
        assert ("rise" in kinds(events)) == (match.view(0).moves == 6)
    assert events[-1].numbers == coming
    assert match.view(0).columns[0] == [coming[0], 1]


def test_moving_a_top_block_fills_the_meter_too():
    match = board("5.....", moves_per_row=2)
    move(match, 1, source=0)
    assert match.view(0).meter.fill == FULL // 2


def test_a_row_rises_after_the_clear_and_not_before():
    assert kinds(move(board("23456.", moves_per_row=1), 5)) == ["land", "clear", "rise"]


@pytest.mark.parametrize(("risen", "highest"), [(0, 4), (14, 4), (15, 5), (60, 8), (200, 8)])
def test_rows_have_three_gaps_and_one_more_number_joins_every_fifteen_rows(risen, highest):
    state = start("endless").state.boards[0]
    state.risen = risen
    in_rows = set()
    for _ in range(100):
        state.deal_row()
        state.deal_block()
        assert (len(state.coming), state.coming.count(0)) == (6, 3)
        in_rows.update(state.coming)
    assert set(state.hand) == in_rows - {0} == set(range(1, highest + 1))


@pytest.mark.parametrize(("risen", "moves"), [(0, 6), (1, 5.92), (25, 4), (62, 1.04), (99, 1)])
def test_each_row_takes_fewer_moves_and_five_seconds_count_as_one(risen, moves):
    assert FULL / pace.fill_per_move(pace.ENDLESS, risen) == pytest.approx(moves, abs=0.001)
    millis = FULL / pace.fill_per_millisecond(pace.ENDLESS, risen)
    assert millis == pytest.approx(moves * 5000, rel=0.01)


def test_alone_the_meter_waits_for_the_first_move():
    match = start("endless")
    before = match.view(0)
    match.advance(600_000)
    assert match.view(0) == before
    move(match, 0)
    assert match.due() == 600_000 + 25_000


def test_time_alone_raises_a_row_exactly_when_the_view_said_it_would():
    match = start("endless")
    move(match, 0, at=1000)
    meter = match.view(0).meter
    assert meter.fill + (26_000 - meter.at) * meter.rate == match.view(0).meter_size
    match.advance(25_999)
    assert match.take_changes() == {}
    match.advance(26_000)
    assert kinds(match.take_changes()[0]) == ["rise"]


def test_what_overflows_the_meter_counts_toward_the_next_row():
    match = board("", "123", moves_per_row=2, seconds_per_row=10)
    move(match, 0, at=0)
    assert "rise" in kinds(move(match, 1, at=2500))
    assert match.view(0).meter.fill == FULL // 4


def test_a_rising_row_can_push_a_block_to_the_danger_line():
    match = board("2..... " * 7, seconds_per_row=5)
    move(match, 3)
    match.advance(5000)
    assert match.view(0).ending == "danger"
    assert picture(match).startswith("2..... ")


def test_a_board_that_has_stopped_has_a_meter_that_stands_still():
    match = start("race", seats=2)
    match.advance(15_000)
    match.stop()
    meter = match.view(0).meter
    assert (meter.fill, meter.rate) == (FULL // 2, 0)
