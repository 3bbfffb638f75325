from statistics import median

import pytest

from games.rules.autoplay import play_out
from games.rules.slide.game import GAME
from games.rules.slide.rink import Level
from tests.rules.slide.playing import (
    STOCK,
    bot_sprint,
    find,
    first_bot_wins,
    on_level,
    play,
    routes_from,
    seed,
)


def test_a_skilled_bot_solves_at_least_twice_as_many_as_the_baseline():
    hard, baseline = (
        median(bot_sprint(skill, number).view(0).score for number in range(9))
        for skill in ("hard", "baseline")
    )
    assert hard >= 2 * baseline > 0


@pytest.mark.parametrize("skills", [("hard", "normal"), ("normal", "easy")])
def test_the_better_bot_wins_most_races(skills):
    assert sum(first_bot_wins(skills, number) for number in range(10)) >= 7


def test_the_hard_bot_keeps_a_human_pace():
    assert not bot_sprint("hard", 0).is_inhuman(0)


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_a_bot_that_takes_over_in_a_trap_gets_out_and_wins(skill):
    grid = STOCK["crevasse"]
    match = on_level(grid)
    trap = GAME.check(Level(grid)).traps[0]
    play(match, routes_from(grid, find(grid, "S"))[trap])
    assert play_out(match, [skill], seed(1)).standings()[0].won
