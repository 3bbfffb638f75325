from statistics import median

import pytest

from games.rules.autoplay import SeatedBot, step
from tests.rules.bomber.playing import Yard, bot_match, cell, duel_winner, seed


def let_play(yard, ticks, skill="hard"):
    bot = SeatedBot(yard.match, 0, skill, seed(1))
    until = yard.state.tick + ticks
    while yard.state.tick < until and yard.state.next_round_at is None:
        step(yard.match, bot)


def test_a_bot_dodges_round_a_corner():
    yard = Yard.drawn("1.0.#", "###.#", "#####")
    yard.arm(1, reach=5)
    yard.drop_and_vanish(1, 0)
    let_play(yard, 45)
    assert (yard.players[0].alive, yard.players[0].cell) == (True, cell(3, 1))


def test_a_bot_digs_its_way_out_and_collects_what_it_finds():
    yard = Yard.drawn("0.BB#", ".####", "#", range_rate=100)
    let_play(yard, 75)
    assert yard.players[0].alive
    assert yard.players[0].powers.reach == 3


def test_a_bot_drops_no_bomb_that_it_could_not_escape():
    yard = Yard.drawn("0.B", "###")
    let_play(yard, 100)
    assert (yard.players[0].alive, yard.view.tiles[2]) == (True, "B")


def test_a_bot_drops_no_bomb_that_would_trap_a_teammate():
    yard = Yard.drawn("2.0", "##B", mode="teams", seats=4)
    bot = SeatedBot(yard.match, 0, "hard", seed(1))
    while yard.state.tick < 100:
        step(yard.match, bot)
        assert not any(bomb.cell in (0, 1, 2) for bomb in yard.state.bombs)


def test_the_hard_bot_shuts_a_rival_into_a_dead_end():
    yard = Yard.drawn("1......0", "###")
    let_play(yard, 80)
    assert yard.view.alive[:2] == [True, False]


@pytest.mark.slow
@pytest.mark.parametrize("pair", [("hard", "normal"), ("normal", "easy")])
def test_the_better_bot_wins_at_least_seven_matches_in_ten(pair):
    assert [duel_winner(pair, number) for number in range(14)].count(pair[0]) >= 10


@pytest.mark.slow
def test_skill_pays_in_survival_and_every_bot_loses_in_the_end():
    scores = {}
    for skill in ("baseline", "easy", "normal", "hard"):
        views = [bot_match("survival", [skill], number).view(0) for number in range(3)]
        assert [view.lives for view in views] == [0, 0, 0]
        scores[skill] = median(view.score for view in views)
    assert scores["hard"] >= 2 * scores["baseline"]
