import pytest

from games.rules.autoplay import play_out
from games.rules.slide.game import GAME
from games.rules.slide.rink import Level
from tests.rules.slide.playing import PACKS, STOCK, on_level, route, seed

# As first designed: the size, and the inner wall segments from one end to the other.
ORIGINALS = {
    "classic-1": (7, [(2, 1, 2, 4), (4, 2, 4, 5), (1, 3, 3, 3), (3, 1, 5, 1)]),
    "classic-2": (8, [(2, 1, 2, 5), (5, 2, 5, 6), (1, 3, 4, 3), (3, 5, 6, 5), (4, 1, 6, 1)]),
    "classic-3": (
        9,
        [
            *[(2, 1, 2, 6), (4, 2, 4, 7), (6, 1, 6, 5)],
            *[(1, 3, 5, 3), (3, 5, 7, 5), (3, 7, 5, 7), (4, 1, 7, 1)],
        ],
    ),
}
REPAIRS = {
    "classic-1": (4, [(4, 4)]),
    "classic-2": (5, [(2, 4), (4, 3), (5, 2)]),
    "classic-3": (8, [(3, 7), (4, 6), (6, 4), (6, 5)]),
}


def original(slug, *, goal_freed, opened=()):
    size, segments = ORIGINALS[slug]

    def tile(x, y):
        inner = any(x1 <= x <= x2 and y1 <= y <= y2 for x1, y1, x2, y2 in segments)
        wall = (inner and (x, y) not in opened) or bool({x, y} & {0, size - 1})
        if (x, y) == (size - 2, 1) and (goal_freed or not wall):
            return "G"
        return "#" if wall else "S" if (x, y) == (1, size - 2) else "."

    return ["".join(tile(x, y) for x in range(size)) for y in range(size)]


def pars(pack):
    return [GAME.check(Level(grid)).par for grid in PACKS[pack].values()]


@pytest.mark.parametrize("slug", ORIGINALS)
def test_an_original_layout_is_unwinnable_even_with_its_goal_freed(slug):
    (buried,) = GAME.check(Level(original(slug, goal_freed=False))).flaws
    (sealed,) = GAME.check(Level(original(slug, goal_freed=True))).flaws
    assert "needs one goal" in buried.message
    assert "cannot be won" in sealed.message


@pytest.mark.parametrize("slug", ORIGINALS)
def test_a_classic_level_is_its_original_with_a_few_walls_opened(slug):
    par, opened = REPAIRS[slug]
    assert STOCK[slug] == original(slug, goal_freed=True, opened=opened)
    assert GAME.check(Level(STOCK[slug])).par == par


def test_three_packs_of_twelve_follow_classic_and_each_gets_harder():
    assert [len(pack) for pack in PACKS.values()] == [3, 12, 12, 12]
    assert len({tuple(grid) for grid in STOCK.values()}) == 39
    assert [pars(pack) for pack in PACKS] == [sorted(pars(pack)) for pack in PACKS]
    assert [(pars(pack)[0], pars(pack)[-1]) for pack in PACKS] == [
        (4, 8),
        (3, 10),
        (9, 18),
        (15, 30),
    ]


def test_nothing_in_the_beginners_packs_can_trap_the_block():
    for slug, grid in (PACKS["classic"] | PACKS["first-frost"]).items():
        assert GAME.check(Level(grid)).traps == [], slug


@pytest.mark.parametrize("grid", [*STOCK.values(), Level().grid], ids=[*STOCK, "new level"])
def test_a_stock_level_has_its_true_par_and_the_hard_bot_wins_it(grid):
    assert GAME.check(Level(grid)).par == len(route(grid))
    assert play_out(on_level(grid), ["hard"], seed(1)).standings()[0].won
