import pytest

from games.rules.luck import Stream
from games.rules.puzzle.board import Place
from games.rules.puzzle.game import GAME
from tests.rules.puzzle.playing import board, bot_game, put, races_won, seed


def test_the_baseline_puts_the_first_piece_in_the_first_place_where_it_fits():
    bot = GAME.bot("baseline", 0, Stream(seed(0), "bot"))
    assert bot.think(board("M.M", "box dot").view(0), 0).action == Place(0, 3, 0)


@pytest.mark.slow
def test_skill_pays_and_every_bot_loses_in_the_end():
    scores = {}
    for skill in ("baseline", "easy", "normal", "hard"):
        matches = [bot_game([skill], number) for number in range(3)]
        assert {match.view(0).ending for match in matches} == {"stuck"}
        assert not any(match.is_inhuman(0) for match in matches)
        scores[skill] = sum(match.view(0).score for match in matches)
    assert scores["hard"] >= 2 * scores["baseline"]


@pytest.mark.slow
@pytest.mark.parametrize("skills", [("hard", "normal"), ("normal", "easy")])
def test_the_better_bot_wins_most_races(skills):
    assert races_won(skills, 10) >= 7


@pytest.mark.parametrize(
    ("gaps", "held"),
    [
        ([100] * 40, True),
        ([2000] * 40 + [250] * 40, True),
        ([500] * 80, False),
        ([0] * 15, False),
        ([5000, *[0] * 7] * 10, False),
    ],
    ids=["a script", "a late script", "a quick person", "a short run", "a stalling connection"],
)
def test_only_a_pace_that_nobody_keeps_up_is_held_for_review(gaps, held):
    match = board("", "dot")
    for piece in range(len(gaps)):
        put(match, piece, piece % 9, 0, at=sum(gaps[: piece + 1]))
    assert match.is_inhuman(0) == held
