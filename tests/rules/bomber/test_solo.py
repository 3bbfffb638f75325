import random

import pytest

from games.rules.bomber import survival
from games.rules.bomber.bombs import FLAME, FUSE
from games.rules.bomber.powers import Powers
from games.rules.bomber.temper import TEMPERS
from games.rules.modes import Standing
from tests.rules.bomber.playing import Yard, bot_match, cell, new_match


def survival_with_a_frozen_rival():
    yard = Yard(new_match("survival"))
    yard.players[1].thinks_at = 10**6
    yard.state.tiles = ["."] * len(yard.state.tiles)
    yard.put(1, cell(6, 6))
    return yard


def test_survival_pays_for_blocks_bots_and_waves_and_power_ups_carry_over():
    yard = survival_with_a_frozen_rival()
    yard.arm(0, reach=3)
    yard.state.tiles[cell(4, 5)] = yard.state.tiles[cell(4, 7)] = "B"
    yard.drop_and_vanish(0, cell(4, 6))
    yard.run(FUSE + FLAME)
    assert yard.view.score == 2 * 10 + 200 + 250
    yard.run(40)
    view = yard.view
    assert (view.round, view.lives, view.alive) == (2, 3, [True] * 4)
    assert yard.players[0].powers == Powers(reach=3)


def test_a_fall_costs_a_life_and_the_power_ups_and_the_wave_is_played_again():
    yard = survival_with_a_frozen_rival()
    yard.put(0, 0)
    yard.arm(0, reach=3)
    yard.blow_up(0)
    assert (yard.view.round, yard.view.lives, yard.players[0].powers) == (1, 2, Powers())
    yard.blow_up(0)
    assert not yard.view.over
    yard.blow_up(0)
    assert yard.view.over


def test_the_waves_never_get_less_skilled_and_end_as_seven_hard_bots():
    waves = [survival.arena(wave) for wave in range(1, 40)]
    strengths = [(list(TEMPERS).index(wave.rival_skill), wave.rivals) for wave in waves]
    assert strengths == sorted(strengths)
    assert (waves[-1].rival_skill, waves[-1].rivals) == ("hard", 7)


def test_an_arena_is_won_by_outliving_its_bots_and_ranks_by_time():
    yard = Yard(new_match("level"))
    yard.drop_and_vanish(0, yard.players[1].cell)
    yard.run(FUSE)
    assert (yard.view.over, yard.match.standings()) == (True, [Standing(2050, won=True)])


def test_an_arena_is_lost_by_falling():
    yard = Yard(new_match("level"))
    yard.blow_up(0)
    assert yard.view.over
    assert not yard.match.standings()[0].won


def test_every_run_of_an_arena_starts_alike():
    assert new_match("level", number=1).view(0) == new_match("level", number=2).view(0)


def stop_at_cells(error_millis, stops=120):
    """Walks to and fro, and aims to let go in the middle of a cell each time."""
    yard, luck = Yard.drawn("", "", "......0"), random.Random(1)
    for stop in range(stops):
        heading, goal = (("right", 8), ("left", 6))[stop % 2]
        ticks = abs(goal * 45 - yard.players[0].x) / 10 + luck.gauss(0, error_millis / 50)
        yard.send(0, heading)
        yard.run(round(ticks))
        yard.send(0, "still")
        yard.run(2)
    return yard.match.is_inhuman(0)


@pytest.mark.parametrize(("error_millis", "held"), [(0, True), (20, False), (40, False)])
def test_only_a_script_stops_in_the_very_middle_of_nearly_every_cell(error_millis, held):
    assert stop_at_cells(error_millis) == held


def test_a_few_exact_stops_prove_nothing():
    assert not stop_at_cells(0, stops=30)


@pytest.mark.parametrize(("ticks_between", "held"), [(1, True), (2, False)])
def test_twenty_inputs_a_second_for_a_whole_run_is_inhuman_and_ten_is_not(ticks_between, held):
    yard = Yard.drawn("", "", "..0")
    yard.state.closes_at = 10**6
    for count in range(1100):
        yard.send(0, ("left", "right")[count % 2])
        yard.run(ticks_between)
    assert yard.match.is_inhuman(0) == held


@pytest.mark.slow
def test_the_hard_bot_in_a_persons_seat_would_be_held_for_review():
    assert bot_match("survival", ["hard"], 1).is_inhuman(0)
