import pytest

from games.rules.merge.game import GAME
from games.rules.merge.level import Level
from games.rules.modes import Standing
from tests.rules.merge.playing import STOCK, board, bot_game, grid, move


@pytest.mark.parametrize(
    ("picture", "goal", "target"),
    [("1.....", "number", 2), ("1.....", "points", 60), (".23456", "rows", 1)],
)
def test_a_level_is_won_by_reaching_its_target_even_on_the_last_move(picture, goal, target):
    match = board(picture, goal=goal, target=target, move_limit=1)
    move(match, 0)
    assert match.view(0).ending == "won"


def test_a_number_must_be_made_and_not_merely_placed():
    match = board("", "5", goal="number", target=5)
    move(match, 0)
    assert not match.view(0).over


def test_a_level_is_lost_when_its_moves_run_out():
    match = board("", "12", move_limit=2)
    move(match, 0)
    assert match.view(0).target.moves_left == 1
    move(match, 0)
    assert (match.view(0).ending, match.standings()[0].won) == ("moves", False)


def test_a_level_ranks_by_moves_then_by_time_from_the_first_move():
    match = board("", goal="number", target=2)
    move(match, 0, at=9000)
    move(match, 0, at=10_500)
    assert match.standings() == [Standing(2, 1500, won=True)]


@pytest.mark.parametrize(
    ("level", "cells", "setting"),
    [
        (Level(grid=grid("..4... " + "...... " * 7)), ((2, 0),), None),
        (Level(grid=grid("123456")), tuple((x, 7) for x in range(6)), None),
        (Level(lowest=5, highest=4), (), "lowest"),
        (Level(goal="number", target=1), (), "target"),
        (Level(goal="number", target=17), (), "target"),
        (Level(moves_per_row=0, target=2, move_limit=7), (), "move_limit"),
    ],
)
def test_an_unplayable_level_is_told_where_it_is_wrong(level, cells, setting):
    assert [(flaw.cells, flaw.setting) for flaw in GAME.check(level).flaws] == [(cells, setting)]


@pytest.mark.parametrize("level", [Level(), *STOCK.values()], ids=["default", *STOCK])
def test_the_hard_bot_wins_every_stock_level(level):
    assert GAME.check(level).flaws == []
    assert all(bot_game("level", ["hard"], number, level).standings()[0].won for number in range(2))
