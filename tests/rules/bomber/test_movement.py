import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.rules.bomber.grid import CELLS, HEIGHT, STEPS, WALL, WIDTH
from games.rules.bomber.inputs import MOST_AHEAD
from games.rules.bomber.movement import CORNER_HELP, HALF, SPAN, cell_at, off_centre, walk
from games.rules.contract import Refused
from tests.rules.bomber.playing import Yard, cell

PILLARS = [WALL if each % WIDTH % 2 and each // WIDTH % 2 else "." for each in CELLS]


@pytest.mark.parametrize("stride", range(10, 15))
@pytest.mark.parametrize("heading", STEPS)
def test_at_every_offset_from_an_opening_a_player_is_helped_into_it_or_stays(heading, stride):
    dx, dy = STEPS[heading]
    for offset in range(-SPAN, SPAN + 1):
        start = x, y = 6 * SPAN + offset * abs(dy), 6 * SPAN + offset * abs(dx)
        for _ in range(8):
            x, y = walk(x, y, heading, stride, PILLARS, ())
        ahead = 8 * stride - abs(offset)
        helped = abs(offset) <= SPAN - CORNER_HELP
        assert (x, y) == ((6 * SPAN + dx * ahead, 6 * SPAN + dy * ahead) if helped else start)


def test_nobody_is_helped_toward_an_opening_that_a_bomb_bars():
    start = (6 * SPAN + HALF + 5, 6 * SPAN)
    assert walk(*start, "up", 10, PILLARS, ()) != start
    assert walk(*start, "up", 10, PILLARS, {cell(6, 5)}) == start
    assert walk(*start, "up", 10, PILLARS, {cell(6, 6)}) == start


@given(st.lists(st.tuples(st.sampled_from(list(STEPS)), st.integers(1, 40))), st.integers(10, 14))
def test_a_player_keeps_to_lanes_and_out_of_walls_and_never_outruns_their_stride(moves, stride):
    x = y = 0
    for heading in (heading for heading, ticks in moves for _ in range(ticks)):
        old_x, old_y = x, y
        x, y = walk(x, y, heading, stride, PILLARS, ())
        assert abs(x - old_x) + abs(y - old_y) <= stride
        assert 0 in off_centre(x, y)
        assert 0 <= x <= (WIDTH - 1) * SPAN
        assert 0 <= y <= (HEIGHT - 1) * SPAN
        assert WALL not in (PILLARS[cell_at(x + lean, y + lean)] for lean in (-HALF, 0, HALF))


def test_a_player_starts_at_about_four_and_a_half_cells_a_second():
    yard = Yard.drawn("0")
    yard.send(0, "right")
    yard.run(20)
    assert yard.players[0].x / SPAN == pytest.approx(4.5, abs=0.1)


def test_you_can_walk_off_your_own_bomb_but_not_back():
    yard = Yard.drawn("0")
    yard.send(0, "right", bomb=True)
    yard.run(9)
    yard.send(0, "left")
    yard.run(20)
    assert yard.players[0].x == SPAN


def test_two_players_can_reach_one_cell_on_the_same_tick():
    yard = Yard.drawn("0.1")
    yard.send(0, "right")
    yard.send(1, "left")
    yard.run(3)
    assert yard.players[0].cell == yard.players[1].cell == 1


def test_an_input_waits_for_the_tick_that_it_names():
    yard = Yard.drawn("0")
    yard.send(0, "right", tick=5)
    yard.send(0, "still", tick=7)
    yard.run(4)
    assert yard.players[0].x == 0
    yard.run(10)
    assert yard.players[0].x == 20


def test_a_late_input_takes_effect_on_the_next_tick():
    yard = Yard.drawn("0")
    yard.run(10)
    yard.send(0, "right", tick=3)
    yard.run(1)
    assert yard.players[0].x == 10


def test_of_two_inputs_for_one_tick_the_last_heading_counts_and_no_bomb_is_lost():
    yard = Yard.drawn("0")
    yard.send(0, "right", bomb=True, tick=4)
    yard.send(0, "down", tick=2)
    yard.run(4)
    assert (yard.players[0].x, yard.players[0].y, len(yard.state.bombs)) == (0, 10, 1)


@pytest.mark.parametrize("tick", [-1, MOST_AHEAD + 1, 2**62])
def test_an_input_far_from_the_clock_is_refused(tick):
    yard = Yard.drawn("0")
    with pytest.raises(Refused):
        yard.send(0, "right", tick=tick)
    assert yard.players[0].filed == []


def test_a_flood_of_inputs_leaves_a_short_queue():
    yard = Yard.drawn("0")
    for count in range(2000):
        yard.send(0, "right", tick=count % (MOST_AHEAD + 1))
    assert len(yard.players[0].filed) == MOST_AHEAD
