import pytest

from games.rules.modes import Standing
from games.rules.puzzle.game import GAME
from games.rules.puzzle.level import Level
from tests.rules.puzzle.playing import STOCK, board, bot_game, grid, put, start


@pytest.mark.parametrize(
    ("goal", "target", "ending"),
    [
        ("points", 55, "won"),
        ("points", 56, "out of moves"),
        ("regions", 2, "won"),
        ("regions", 3, "out of moves"),
    ],
)
def test_a_level_is_won_by_reaching_its_target_within_its_moves(goal, target, ending):
    match = board(".MMMMMMMM M M M M M M M M", "dot", goal=goal, target=target, move_limit=1)
    put(match, 0, 0, 0)
    assert match.view(0).ending == ending
    assert match.standings()[0].won == (ending == "won")


def test_a_level_ranks_by_moves_then_by_time_from_the_first_move():
    match = board("", "dot", target=2)
    put(match, 0, 0, 0, at=9000)
    put(match, 1, 1, 0, at=10_500)
    assert match.standings() == [Standing(2, 1500, won=True)]


def test_a_level_race_goes_to_fewer_moves_then_to_the_first_home():
    match = start("level-race", seats=3, level=Level(sequence=["dot", "box"], target=4))
    put(match, 0, 0, 0, at=100, seat=0)
    put(match, 1, 4, 4, at=200, seat=0)
    put(match, 1, 4, 4, at=5000, seat=1)
    put(match, 1, 4, 4, at=6000, seat=2)
    assert match.places() == [3, 1, 2]


def test_a_level_deals_only_its_own_shapes_and_the_same_in_every_run():
    level = Level(shapes=["box", "cross"])
    views = [start("level", number, level=level).view(0) for number in range(5)]
    assert {piece.shape for piece in views[0].hand + views[0].next_hand} == {"box", "cross"}
    assert views == [views[0]] * 5


def test_the_check_points_at_a_region_that_is_already_full():
    [flaw] = GAME.check(Level(grid=grid(". MMMMMMMMM"))).flaws
    assert flaw.cells == tuple((column, 1) for column in range(9))


def test_the_check_points_at_a_first_hand_that_fits_nowhere():
    [flaw] = GAME.check(Level(grid=STOCK["on-the-slant"].grid, sequence=["box"])).flaws
    assert flaw.setting == "sequence"


@pytest.mark.parametrize("level", [Level(), *STOCK.values()], ids=["default", *STOCK])
def test_the_hard_bot_wins(level):
    assert not GAME.check(level).flaws
    assert bot_game(["hard"], 1, "level", level).view(0).ending == "won"


def test_crossroads_has_a_trick_that_wins_in_three():
    match = start("level", level=STOCK["crossroads"])
    for move in [(1, 6, 4), (2, 4, 6), (0, 3, 3)]:
        put(match, *move)
    assert match.view(0).ending == "won"
