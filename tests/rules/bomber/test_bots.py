from statistics import median

import pytest

from games.rules.autoplay import SeatedBot, step
from games.rules.bomber.brain import TRUCE
from games.rules.units import SECOND
from tests.rules.bomber.playing import (
    Yard,
    bot_match,
    cell,
    duel_winner,
    new_match,
    seed,
    survival_at_wave,
)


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


def test_a_bot_leaves_people_a_moment_to_find_themselves():
    yard = Yard.drawn("1.0")
    let_play(yard, TRUCE - 5)
    assert (yard.view.alive[1], yard.state.bombs) == (True, [])


def test_the_hard_bot_shuts_a_rival_into_a_dead_end():
    yard = Yard.drawn("1......0", "###")
    let_play(yard, TRUCE + 80)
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


def test_a_full_wave_of_rivals_shares_three_thoughts_a_tick_and_none_is_starved():
    yard = Yard(survival_at_wave(12))
    rivals = yard.players[1:]
    while yard.state.tick < 60:
        before = sum(rival.habits.inputs for rival in rivals)
        yard.run(1)
        assert sum(rival.habits.inputs for rival in rivals) - before <= 3
        assert all(yard.state.tick - rival.thinks_at <= 3 for rival in rivals if rival.alive)
    assert min(rival.habits.inputs for rival in rivals) >= 5


@pytest.mark.parametrize("skill", ["easy", "normal", "hard"])
def test_a_bot_steers_no_faster_than_fingers_do(skill):
    match = new_match("one-round", seats=4)
    bots = [SeatedBot(match, seat, skill, seed(1)) for seat in range(4)]
    while match.state.now < 10 * SECOND and not match.state.over:
        step(match, min(bots, key=lambda bot: bot.due))
    busiest = max(player.habits.inputs for player in match.state.boards[0].players)
    assert 1 < busiest * SECOND / match.state.now < 7
