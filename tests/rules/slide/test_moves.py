from copy import deepcopy

import pytest

from games.rules.contract import Refused
from games.rules.modes import Standing
from games.rules.slide.run import UNDO_DEPTH
from tests.rules.slide.playing import STOCK, on_level, play, route, solve

CLASSIC = STOCK["classic-1"]
WIN = ["right", "up", "right", "up"]


def test_a_slide_runs_to_the_wall_and_counts_once():
    view = play(on_level(["S...#.G"]), ["right"])
    assert (view.at, view.moves, view.over) == (3, 1, False)


def test_sliding_across_the_goal_does_not_win():
    view = play(on_level(["S.G."]), ["right"])
    assert (view.at, view.over) == (3, False)


def test_stopping_on_the_goal_wins_and_ends_the_match():
    match = on_level(CLASSIC)
    assert play(match, WIN).over
    assert match.standings()[0].won
    with pytest.raises(Refused):
        play(match, ["down"])


@pytest.mark.parametrize("move", ["left", "undo", "skip", "sideways", ""])
def test_a_move_that_can_do_nothing_is_refused_and_not_counted(move):
    match = on_level(CLASSIC)
    before = deepcopy(match.state.boards)
    with pytest.raises(Refused):
        play(match, [move])
    assert match.state.boards == before


def test_undo_moves_the_block_back_but_not_the_count():
    match = on_level(CLASSIC)
    after_one = play(match, ["right"]).at
    view = play(match, ["up", "undo"])
    assert (view.at, view.moves) == (after_one, 2)
    assert play(match, ["undo"]).at == view.rink.start


def test_the_trail_of_a_long_wander_stays_bounded():
    view = play(on_level(CLASSIC), ["right", "left"] * UNDO_DEPTH)
    assert (len(view.trail), view.moves) == (UNDO_DEPTH, 2 * UNDO_DEPTH)


def test_reset_puts_the_level_back_as_it_began():
    match = on_level(CLASSIC)
    opening = match.view(0)
    assert play(match, ["right", "up", "reset"]) == opening


def test_a_solo_level_is_timed_from_the_first_move_after_any_reset():
    match = on_level(CLASSIC)
    play(match, ["right", "reset"], pace=20_000)
    play(match, WIN, pace=300)
    assert match.standings() == [Standing(4, 900, won=True)]


def test_a_level_race_is_timed_from_the_start_and_fewer_moves_beat_less_time():
    match = on_level(CLASSIC, "level-race", seats=3)
    play(match, ["right", "left", *WIN], pace=100, seat=0)
    play(match, WIN, pace=100, seat=1)
    play(match, WIN, pace=100, seat=2)
    assert [standing.tiebreak for standing in match.standings()] == [600, 1000, 1400]
    assert match.places() == [3, 1, 2]


@pytest.mark.parametrize(("wasted", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (20, 1)])
def test_stars_are_earned_against_par(wasted, stars):
    assert play(on_level(CLASSIC), ["right", "undo"] * wasted + WIN).stars == [stars]


@pytest.mark.parametrize(
    ("slug", "pace", "held"),
    [("absolute-zero", 10, True), ("absolute-zero", 70, False), ("classic-3", 1, False)],
)
def test_only_a_long_level_typed_faster_than_fingers_move_is_held(slug, pace, held):
    match = on_level(STOCK[slug])
    assert solve(match, pace=pace).moves == len(route(STOCK[slug]))
    assert match.is_inhuman(0) is held
