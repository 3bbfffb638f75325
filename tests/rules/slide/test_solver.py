from itertools import pairwise
from random import Random

import pytest

from games.rules.slide.game import GAME
from games.rules.slide.rink import Level
from games.rules.slide.solver import rink_of
from tests.rules.slide.playing import STEPS, find, route, routes_from, slide


def random_grid(number):
    random = Random(number)
    width, height = random.randint(2, 9), random.randint(1, 9)
    tiles = random.choices(".#", weights=(4, 1), k=width * height)
    start, goal = random.sample(range(len(tiles)), 2)
    tiles[start], tiles[goal] = "S", "G"
    return ["".join(tiles[first : first + width]) for first in range(0, len(tiles), width)]


GRIDS = [random_grid(number) for number in range(250)]


def test_par_agrees_with_a_brute_force_search():
    expected = [moves and len(moves) for moves in map(route, GRIDS)]
    assert [GAME.check(Level(grid)).par for grid in GRIDS] == expected
    assert {None, 1, 2, 3, 4, 5, 6} <= set(expected)


def test_traps_agree_with_a_brute_force_search():
    winnable_with_traps = 0
    for grid in GRIDS:
        reached = routes_from(grid, find(grid, "S"))
        traps = [cell for cell in reached if route(grid, cell) is None]
        report = GAME.check(Level(grid))
        assert sorted(report.traps) == sorted(traps), grid
        winnable_with_traps += bool(traps and report.par)
    assert winnable_with_traps > 10


def test_the_path_is_par_slides_from_the_start_to_the_goal():
    for grid in filter(route, GRIDS):
        report = GAME.check(Level(grid))
        assert (report.path[0], report.path[-1]) == (find(grid, "S"), find(grid, "G"))
        assert len(report.path) == report.par + 1
        for origin, stop in pairwise(report.path):
            assert stop in [slide(grid, origin, direction) for direction in STEPS]


def test_the_view_knows_where_every_slide_from_every_cell_stops():
    for grid in GRIDS:
        stops, width = rink_of(grid).stops, len(grid[0])
        for spot in (spot for spot, tile in enumerate("".join(grid)) if tile != "#"):
            for direction in STEPS:
                x, y = slide(grid, (spot % width, spot // width), direction)
                assert getattr(stops, direction)[spot] == y * width + x


def test_the_edge_of_the_largest_grid_stops_the_block():
    grid = ["S" + "." * 31, *["." * 32] * 30, "." * 31 + "G"]
    assert GAME.check(Level(grid)).par == 2


def test_a_goal_that_can_only_be_crossed_is_pointed_out():
    (flaw,) = GAME.check(Level(["S.G."])).flaws
    assert "cannot be won" in flaw.message
    assert flaw.cells == ((2, 0),)


@pytest.mark.parametrize(
    ("grid", "message", "cells"),
    [
        (["..G"], "A level needs one start (S), and this has none.", ()),
        (["S.."], "A level needs one goal (G), and this has none.", ()),
        (["S.G", ".S."], "A level needs one start (S), and this has 2.", ((0, 0), (1, 1))),
        (["SGG"], "A level needs one goal (G), and this has 2.", ((1, 0), (2, 0))),
    ],
)
def test_a_level_needs_one_start_and_one_goal(grid, message, cells):
    assert [(flaw.message, flaw.cells) for flaw in GAME.check(Level(grid)).flaws] == [
        (message, cells)
    ]
