from random import Random
from statistics import median

import pytest

from tests.rules.tower.playing import drop, endless_run, race_winner, run_by_hand, started


def scripted(lates):
    match = started()
    for late in lates:
        if match.is_playing(0):
            drop(match, late)
    return match


def test_a_skilled_bot_scores_at_least_twice_the_baseline():
    hard, baseline = (
        median(endless_run(skill, number).view(0).score for number in range(15))
        for skill in ("hard", "baseline")
    )
    assert hard >= 2 * baseline > 0


@pytest.mark.parametrize("pair", [("hard", "normal"), ("normal", "easy")])
def test_the_better_bot_wins_most_races(pair):
    assert sum(race_winner(pair, number) == 0 for number in range(20)) >= 14


@pytest.mark.parametrize("skill", ["baseline", "easy", "normal", "hard"])
def test_every_bot_misses_in_the_end(skill):
    for number in range(10):
        run = endless_run(skill, number)
        assert run.state.now < run.mode.limit


def test_a_script_that_taps_perfectly_is_held_even_if_it_ends_clumsily():
    assert scripted([0] * 25 + [30, -30] * 30).is_inhuman(0)


def test_a_script_that_scatters_its_taps_inside_the_margin_is_held():
    scatter = Random(1)
    assert scripted(scatter.choice([-8, -6, 5, 7]) for _ in range(70)).is_inhuman(0)


def test_a_short_perfect_run_is_not_held():
    assert not scripted([0] * 19).is_inhuman(0)


@pytest.mark.parametrize("error", [15, 25])
def test_a_very_good_person_is_not_held(error):
    assert not any(run_by_hand(error, number).is_inhuman(0) for number in range(40))
