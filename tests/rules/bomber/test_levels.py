from dataclasses import replace

import pytest

from games.rules.bomber import survival
from games.rules.bomber.game import GAME
from games.rules.bomber.grid import mirrored
from games.rules.bomber.level import Level
from tests.rules.bomber.playing import ARENAS, bot_match, new_match

BUILT_IN = ARENAS | {"default": Level(), "survival": survival.arena(1)}


def painted(tile, *cells):
    rows = [list(row) for row in Level().grid]
    for column, row in cells:
        rows[row][column] = tile
    return Level(grid=["".join(row) for row in rows])


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_built_in_arena_passes_its_checks_and_is_the_same_from_each_corner(name):
    level = BUILT_IN[name]
    assert GAME.check(level).flaws == []
    assert level.grid == mirrored(*(row[:8] for row in level.grid[:7]))


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_the_hard_bot_can_win_every_arena(name):
    runs = (bot_match("level", ["hard"], number, BUILT_IN[name]) for number in range(8))
    assert any(run.standings()[0].won for run in runs)


def test_an_arena_needs_eight_spawns():
    [flaw] = GAME.check(painted(".", (3, 0))).flaws
    assert flaw.message == "An arena needs 8 spawns, and this one has 7."


def test_a_spawn_with_nowhere_to_hide_from_its_first_bomb_is_pointed_at():
    [flaw] = GAME.check(painted("B", (2, 0), (5, 0), (4, 1))).flaws
    assert "first bomb" in flaw.message
    assert flaw.cells == ((3, 0),)


def test_a_spawn_that_walls_cut_off_is_pointed_at_but_blocks_cut_nobody_off():
    fence = [(1, 0), (5, 0), (2, 2), (4, 2)]
    [flaw] = GAME.check(painted("#", *fence)).flaws
    assert flaw.cells == ((3, 0),)
    assert "off from the others" in flaw.message
    assert GAME.check(painted("B", *fence)).flaws == []


def test_an_arena_with_no_spawns_yet_can_still_be_previewed():
    empty = replace(Level(), grid=["." * 15] * 13)
    assert len(GAME.check(empty).flaws) == 1
    assert new_match("level", level=empty).view(0).alive == [False, False]
