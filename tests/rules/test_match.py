import pytest

from games.rules import race
from games.rules.contract import Refused, Timing
from games.rules.luck import Stream
from games.rules.match import Match
from games.rules.modes import MOVES, TIME, TOGETHER, Mode, Standing
from games.rules.units import MINUTE
from tests.rules.counting import COUNTING, Move

LEVEL_RACE = Mode(
    id="", name="", summary="", seats=TOGETHER, limit=1, score=MOVES, tiebreak=TIME, must_win=True
)


def played(mode, seats, *moves):
    match = Match.start(COUNTING, COUNTING.mode(mode), seats=seats, seed="00" * 16)
    for time, (seat, *move) in enumerate(moves, 1):
        match.act(seat, Move(*move), Timing(time, time))
    return match


def test_a_race_lasts_until_its_last_board_ends():
    match = played("race", 2, (0, "add", 5), (0, "end"), (1, "add", 9))
    assert not match.state.over
    with pytest.raises(Refused, match="over"):
        match.act(0, Move("add"), Timing(9, 9))
    match.act(1, Move("end"), Timing(9, 9))
    assert match.state.over
    assert match.places() == [2, 1]


def test_at_the_time_limit_scores_decide_and_equals_share_a_place():
    match = played("race", 4, (0, "add", 2), (1, "add", 7), (2, "add", 7))
    match.advance(3 * MINUTE - 1)
    assert not match.state.over
    match.advance(9 * MINUTE)
    assert (match.state.over, match.state.now) == (True, 3 * MINUTE)
    assert match.places() == [3, 1, 1, 4]


def test_the_last_one_standing_wins_whatever_the_scores():
    match = played("survive", 3, (0, "add", 90), (1, "add", 5), (0, "end"), (1, "end"))
    assert match.state.over
    assert match.places() == [3, 2, 1]


def test_whoever_walks_out_comes_last():
    match = played("race", 2, (0, "add", 50), (1, "add", 1))
    match.leave(0, 10)
    match.stop()
    assert match.places() == [2, 1]


def test_attacks_go_round_the_rivals_who_are_still_playing():
    match = played(
        "survive", 4, (2, "end"), *[(0, "attack", strength) for strength in (1, 10, 100)]
    )
    assert [board.hits for board in match.state.boards] == [0, 101, 0, 10]


def test_missing_a_levels_goal_in_few_moves_is_no_achievement():
    standings = [Standing(1), Standing(9, 800, True), Standing(9, 700, True), Standing(30)]
    assert race.places(LEVEL_RACE, standings, [None] * 4, []) == [3, 2, 1, 3]


def test_merit_fits_the_numbers_that_redis_sorts_exactly():
    assert 0 <= LEVEL_RACE.merit(Standing(2**60, 2**60)) < LEVEL_RACE.merit(Standing(0, 0)) < 2**53


def test_streams_differ_by_name_and_by_every_part_of_the_seed():
    def draws(seed, name):
        stream = Stream(seed, name)
        return tuple(stream.below(1000) for _ in range(8))

    zeros = "00" * 16
    variants = [(zeros, "a"), (zeros, "b"), ("01" + zeros[2:], "a"), (zeros[2:] + "01", "a")]
    assert len({draws(*variant) for variant in variants}) == 4
    assert draws(zeros, "a") == draws(zeros, "a")
