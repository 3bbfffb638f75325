from itertools import pairwise

import pytest

from games.rules.contract import Attack
from games.rules.merge.meter import FULL
from games.rules.merge.state import Threat
from tests.rules.merge.playing import STOCK, arrange, board, kinds, move, start

THREE_LINKS = "1..... 2..... 3....."
TWO_ROWS = "1..... 7..... .45678 .56784"


def test_racers_get_the_same_blocks_and_rows_however_they_play():
    match = start("race", seats=2, number=3)
    assert match.view(0) == match.view(1)
    for turn in range(7):
        move(match, turn % 6, seat=0)
        move(match, 5 - turn % 6, seat=1)
        one, other = match.view(0), match.view(1)
        assert (one.loose, one.next, one.coming) == (other.loose, other.next, other.coming)


def test_no_equal_blocks_touch_on_an_opening_board():
    for number in range(30):
        columns = start("endless", number=number).view(0).columns
        assert sorted(map(len, columns)) == [0, 1, 1, 2, 2, 3]
        pairs = [pair for column in columns for pair in pairwise(column)]
        pairs += [
            pair for left, right in pairwise(columns) for pair in zip(left, right, strict=False)
        ]
        assert all(one != other for one, other in pairs)


def test_in_a_race_the_meter_runs_from_the_start():
    assert start("race", seats=2).due() == 30_000


@pytest.mark.parametrize(
    ("picture", "fill"),
    [(THREE_LINKS, FULL // 2), (f"{THREE_LINKS} 4.....", FULL), (TWO_ROWS, FULL)],
)
def test_long_chains_and_double_clears_threaten_a_rival(picture, fill):
    match = start("race", seats=2)
    arrange(match, picture, loose=1)
    move(match, 0, at=1000)
    assert match.view(1).threats == [Threat(fill, 4000)]


@pytest.mark.parametrize("picture", ["1..... 2.....", ".23456"])
def test_a_short_chain_or_a_single_row_is_no_attack(picture):
    match = start("race", seats=2)
    arrange(match, picture, loose=1)
    assert "attack" not in kinds(move(match, 0))


def test_an_attack_reaches_the_meter_only_after_three_seconds_of_warning():
    match = start("race", seats=2)
    arrange(match, TWO_ROWS, loose=1)
    assert Attack(2) in move(match, 0)
    match.advance(2999)
    assert match.take_changes() == {}
    match.advance(3000)
    assert kinds(match.take_changes()[1]) == ["strike", "rise"]
    assert (match.view(1).threats, match.view(1).meter.fill) == ([], FULL // 10)


def test_nobody_attacks_alone_or_in_a_level_race():
    assert "attack" not in kinds(move(board(THREE_LINKS), 0))
    match = start("level-race", seats=2, level=STOCK["jackpot"])
    arrange(match, THREE_LINKS, loose=1)
    assert "attack" not in kinds(move(match, 0))


def test_the_last_player_standing_beats_a_higher_score():
    match = start("race", seats=2)
    arrange(match, "2..... " * 7, loose=1)
    move(match, 0)
    assert match.state.over
    assert [standing.score for standing in match.standings()] == [10, 0]
    assert match.places() == [2, 1]
