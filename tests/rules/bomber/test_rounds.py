import pytest

from games.rules.bomber.closing import LAST_FALL, WARNING
from games.rules.bomber.game import GAME
from games.rules.bomber.grid import WALL, WIDTH
from games.rules.bomber.powers import Powers
from games.rules.bomber.state import NOBODY, Fell
from games.rules.modes import Standing
from games.rules.units import SECOND, TICK
from tests.rules.bomber.playing import Yard, cell, new_match

NINETY_SECONDS = 90 * SECOND // TICK


def test_the_last_one_standing_takes_the_round_and_the_next_starts_afresh():
    yard = Yard.drawn("0", seats=2)
    yard.arm(1, reach=6)
    yard.blow_up(0)
    view = yard.view
    assert (view.wins, view.round, view.alive) == ([0, 1], 2, [True, True])
    assert yard.players[1].powers == Powers()
    assert "B" in view.tiles


def test_if_the_last_ones_fall_on_the_same_tick_nobody_takes_the_round():
    yard = Yard.drawn("0.1", seats=2)
    yard.send(0, bomb=True)
    yard.run(41)
    assert (yard.view.decided, yard.view.winner, yard.view.wins) == (True, NOBODY, [0, 0])


def test_falling_a_tick_later_is_enough_to_win():
    yard = Yard.drawn("0.....1", seats=2)
    yard.send(0, bomb=True, tick=1)
    yard.send(1, bomb=True, tick=2)
    yard.run(60)
    assert (yard.view.wins, yard.view.alive) == ([0, 1], [False, True])


def test_nobody_moves_or_bombs_until_the_next_round_starts():
    yard = Yard.drawn("0", seats=2)
    yard.send(0, bomb=True)
    yard.run(90)
    waiting = yard.view
    yard.send(0, "right", bomb=True)
    yard.run(waiting.starts_at - waiting.tick)
    assert (yard.view.xs, yard.state.bombs) == (waiting.xs, [])


def test_first_to_three_wins():
    yard = Yard(new_match("free-for-all", 2))
    for loser in (0, 1, 0):
        yard.blow_up(loser)
    assert not yard.view.over
    yard.blow_up(0)
    assert (yard.view.over, yard.view.wins, yard.match.places()) == (True, [1, 3], [2, 1])


def test_whoever_leads_after_five_rounds_wins():
    yard = Yard(new_match("free-for-all", 2))
    yard.blow_up(1)
    for _ in range(4):
        assert not yard.view.over
        yard.blow_up(0, 1)
    assert (yard.view.over, yard.match.places()) == (True, [1, 2])


def test_in_a_party_it_is_one_round_and_lasting_longer_places_higher():
    yard = Yard(new_match("one-round", 4))
    yard.blow_up(2)
    yard.blow_up(0, 3)
    assert (yard.view.over, yard.match.places()) == (True, [2, 1, 4, 2])


def test_teammates_share_a_win_and_a_place_though_one_has_fallen():
    yard = Yard(new_match("teams", 4))
    for _ in range(3):
        yard.blow_up(0, 1)
        assert not yard.view.decided
        yard.blow_up(3)
    assert yard.match.places() == [1, 3, 1, 3]
    assert yard.match.standings()[0] == yard.match.standings()[2] == Standing(3, 6)


def test_a_player_who_leaves_mid_round_is_gone_for_good_but_their_bomb_is_not():
    yard = Yard.drawn("0.1", seats=4)
    yard.send(0, bomb=True)
    yard.run(5)
    yard.match.leave(0, 5 * TICK)
    yard.run(40)
    assert yard.events == [Fell(0, by=NOBODY), Fell(1, by=0)]
    yard.blow_up(2)
    assert (yard.view.round, yard.view.alive) == (2, [False, True, True, True])


@pytest.mark.parametrize("ticks", [5, 50, 90])
def test_when_the_last_rival_leaves_the_match_is_won_even_from_behind(ticks):
    yard = Yard(new_match("free-for-all", 2))
    yard.send(1, bomb=True)
    yard.run(ticks)
    yard.match.leave(0, ticks * TICK)
    assert (yard.view.over, yard.match.places()) == (True, [2, 1])


def test_after_ninety_seconds_walls_fall_from_every_corner_with_a_warning():
    yard = Yard.drawn("0", seats=3)
    yard.put(1, cell(7, 6))
    yard.put(2, cell(7, 5))
    corners = [0, cell(14, 0), cell(0, 12), cell(14, 12)]
    yard.run(NINETY_SECONDS - WARNING)
    assert (yard.view.doomed, yard.view.tiles.count(WALL)) == (corners, 0)
    yard.run(WARNING)
    assert [each for each, tile in enumerate(yard.view.tiles) if tile == WALL] == corners
    assert yard.events == [Fell(0, by=NOBODY)]


def test_the_walls_end_any_round_well_inside_its_modes_limit():
    yard = Yard.drawn("", seats=2, mode="one-round")
    for seat in (0, 1):
        yard.put(seat, cell(7, 6))
    yard.run(NINETY_SECONDS + LAST_FALL)
    assert yard.view.over
    assert set(yard.view.tiles) == {WALL}
    assert 5 * (yard.match.state.now + 4 * SECOND) < GAME.mode("free-for-all").limit


@pytest.mark.parametrize("seats", range(2, 9))
def test_each_team_starts_at_its_own_end(seats):
    for number in range(10):
        players = new_match("teams", seats, number).state.boards[0].players
        columns = [[each.cell % WIDTH for each in players[side::2]] for side in (0, 1)]
        assert max(columns[0]) <= min(columns[1]) or max(columns[1]) <= min(columns[0])
        assert len({each.cell for each in players}) == seats


def test_once_only_bots_stand_the_walls_come_early_for_that_round_alone():
    yard = Yard(new_match("free-for-all", seats=4, bots=[2, 3]))
    for seat, column in enumerate((0, 14, 6, 8)):
        yard.put(seat, cell(column, 12 * (seat > 1)))
    yard.blow_up(0)
    assert yard.view.closes_at == 90 * 20
    yard.blow_up(1)
    assert yard.view.closes_at == yard.view.tick + 70
    while yard.view.round == 1:
        yard.run(1)
    assert yard.view.closes_at == yard.view.starts_at + 90 * 20
