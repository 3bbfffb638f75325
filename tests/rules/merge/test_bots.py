from statistics import median

import pytest

from games.rules.luck import Stream
from games.rules.merge.game import GAME
from games.rules.merge.turn import Move
from games.rules.units import MINUTE
from tests.rules.merge.playing import arrange, board, bot_game, move, race_wins, seed, start


def decision(skill, match):
    bot = GAME.bot(skill, 0, Stream(seed(1), "bot"))
    while (intent := bot.think(match.view(0), 0)).action is None:
        pass
    return intent.action


def test_the_baseline_drops_into_the_lowest_column():
    assert decision("baseline", board("1..... 234.56")) == Move(3)


def test_the_hard_bot_sees_a_win_two_moves_away():
    match = board("4..... 7..3..", "31", goal="number", target=5, move_limit=2)
    for _ in range(2):
        action = decision("hard", match)
        move(match, action.column, action.source)
    assert match.view(0).ending == "won"


@pytest.mark.slow
def test_planning_scores_twice_as_much_as_not_looking_and_still_loses_within_eight_minutes():
    blind = [bot_game("endless", ["baseline"], number) for number in range(9)]
    planned = [bot_game("endless", ["hard"], number) for number in range(3)]
    scores = [median(match.view(0).score for match in games) for games in (blind, planned)]
    assert scores[1] >= 2 * scores[0]
    assert all(3 * MINUTE <= match.state.now <= 8 * MINUTE for match in planned)
    assert not any(match.is_inhuman(0) for match in planned)


@pytest.mark.parametrize("skill", ["baseline", "easy", "normal", "hard"])
def test_every_bot_reaches_the_danger_line_in_the_end(skill):
    assert bot_game("endless", [skill], 7).view(0).ending == "danger"


@pytest.mark.slow
@pytest.mark.parametrize("skills", [("hard", "normal"), ("normal", "easy")])
def test_the_better_bot_wins_most_races(skills):
    assert race_wins(skills, 10) >= 7


@pytest.mark.parametrize(
    ("moves", "gap", "held"), [(130, 200, True), (130, 500, False), (100, 50, False)]
)
def test_only_a_long_run_at_a_machine_s_pace_is_held_for_review(moves, gap, held):
    match = start("endless")
    for turn in range(moves):
        arrange(match, "", loose=1)
        move(match, 0, at=turn * gap)
    assert match.is_inhuman(0) == held
