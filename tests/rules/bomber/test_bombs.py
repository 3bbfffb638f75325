from collections import Counter

import pytest

from games.rules.bomber.bombs import FLAME, FUSE
from games.rules.bomber.level import Level
from games.rules.bomber.powers import Powers, left_by_block
from games.rules.bomber.state import Fell, Took
from games.rules.luck import Stream
from tests.rules.bomber.playing import Yard, cell, seed


def shown(yard):
    """The cell, time and arms of each bomb in the view."""
    return [(bomb[0], bomb[3], bomb[4]) for bomb in yard.view.bombs if bomb]


def test_a_bomb_goes_off_after_two_seconds_and_reaches_two_cells():
    yard = Yard.drawn("0.12")
    yard.send(0, bomb=True)
    yard.run(FUSE)
    assert yard.events == []
    yard.run(1)
    assert yard.events == [Fell(0, by=0), Fell(1, by=0)]


@pytest.mark.parametrize(("wait", "alive"), [(FLAME - 2, False), (FLAME - 1, True)])
def test_flames_kill_for_half_a_second(wait, alive):
    yard = Yard.drawn("0")
    yard.drop_and_vanish(0, 0)
    yard.run(FUSE + wait)
    yard.put(0, 1)
    yard.run(1)
    assert yard.players[0].alive == alive


def test_flames_stop_at_walls_and_break_only_the_first_block():
    yard = Yard.drawn("0BB", "#", "B")
    yard.arm(0, reach=5)
    yard.drop_and_vanish(0, 0)
    assert shown(yard) == [(0, 41, (0, 1, 0, 0))]
    yard.run(FUSE + FLAME)
    assert [yard.view.tiles[each] for each in (1, 2, cell(0, 1), cell(0, 2))] == list(".B#B")


def test_three_bombs_in_each_others_range_go_off_together():
    yard = Yard.drawn("0", "", "", "", "..1")
    yard.arm(0, bombs=3)
    yard.drop_and_vanish(0, cell(0, 0), cell(2, 2), cell(2, 0))
    assert [due for _, due, _ in shown(yard)] == [41, 41, 41]
    yard.run(38)
    assert (yard.state.tick, yard.events) == (41, [Fell(1, by=0)])


def test_a_chain_does_not_tunnel_through_a_block_that_it_breaks():
    yard = Yard.drawn("0.B1")
    yard.arm(0, bombs=2, reach=4)
    yard.drop_and_vanish(0, 0, 1)
    yard.run(FUSE + FLAME)
    assert yard.players[1].alive
    assert yard.view.tiles[2] == "."


def test_the_reach_shown_allows_for_a_block_that_will_be_gone_by_then():
    yard = Yard.drawn(".B1", ".0")
    yard.arm(0, bombs=2, reach=2)
    yard.drop_and_vanish(0, cell(1, 1))
    yard.run(FLAME)
    yard.drop_and_vanish(0, 0)
    assert shown(yard)[1] == (0, 52, (0, 2, 2, 0))
    yard.run(FUSE)
    assert yard.events == [Fell(1, by=0)]


def test_a_player_has_only_so_many_bombs_at_once_and_gets_them_back():
    yard = Yard.drawn("0")
    yard.drop_and_vanish(0, 0, 5)
    assert len(shown(yard)) == 1
    yard.run(FUSE + FLAME)
    yard.drop_and_vanish(0, 5)
    assert [where for where, _, _ in shown(yard)] == [5]


def test_two_who_drop_on_one_cell_on_one_tick_both_get_their_bomb():
    yard = Yard.drawn("01")
    yard.put(1, 0)
    yard.send(0, bomb=True)
    yard.send(1, bomb=True)
    yard.run(1)
    assert [bomb.owner for bomb in yard.state.bombs] == [0, 1]


def test_two_who_reach_a_power_up_on_one_tick_both_get_it():
    yard = Yard.drawn("0r1")
    yard.send(0, "right")
    yard.send(1, "left")
    yard.run(5)
    assert yard.events == [Took(0, "r"), Took(1, "r")]
    assert yard.view.tiles[1] == "."


def test_each_power_up_adds_its_own_power_up_to_a_limit():
    yard = Yard.drawn("0brsk")
    yard.send(0, "right")
    yard.run(20)
    powers = yard.players[0].powers
    assert powers == Powers(bombs=2, reach=3, stride=11, kicks=True)
    for tile in "brsk" * 10:
        powers = powers.plus(tile)
    assert powers == Powers(bombs=6, reach=8, stride=14, kicks=True)


def test_flames_burn_power_ups_but_not_the_one_that_they_uncover():
    yard = Yard.drawn("0sB", bomb_rate=100)
    yard.drop_and_vanish(0, 0)
    yard.run(FUSE + FLAME + 5)
    assert yard.view.tiles[:3] == list("..b")


def test_blocks_leave_power_ups_at_the_arenas_rates():
    level, luck = Level(bomb_rate=25, range_rate=10, speed_rate=5, kick_rate=0), Stream(seed(1), "")
    counts = Counter(left_by_block(level, luck) for _ in range(4000))
    assert counts == pytest.approx({"b": 1000, "r": 400, "s": 200, ".": 2400}, rel=0.15)


@pytest.mark.parametrize(("kicks", "rests_at"), [(True, 6), (False, 2)])
def test_a_kicked_bomb_rolls_until_something_stops_it(kicks, rests_at):
    yard = Yard.drawn("0.1....B")
    yard.arm(0, kicks=kicks)
    yard.drop_and_vanish(1, 2)
    yard.send(0, "right")
    yard.run(16)
    assert [where for where, _, _ in shown(yard)] == [rests_at]


def test_a_bomb_kicked_from_both_sides_stays():
    yard = Yard.drawn("0.2.1")
    yard.drop_and_vanish(2, 2)
    for seat, heading in enumerate(("right", "left")):
        yard.arm(seat, kicks=True)
        yard.send(seat, heading)
    yard.run(20)
    assert [where for where, _, _ in shown(yard)] == [2]


def test_a_bomb_that_rolls_into_flames_goes_off_at_once():
    yard = Yard.drawn("0", "", "....1")
    yard.drop_and_vanish(1, cell(4, 2))
    yard.run(FUSE - 5)
    yard.drop_and_vanish(2, 1)
    yard.arm(0, kicks=True)
    yard.send(0, "right")
    yard.run(1)
    yard.send(0, "down")
    yard.run(5)
    assert shown(yard)[1][:2] == (4, 42)
