import pytest

from games.rules.tower.blocks import FULL_SIDE
from games.rules.tower.level import Level
from games.rules.tower.swings import PATTERNS, Swing
from tests.rules.tower.playing import drop, new_match, started


def endless_swings(count, number=0):
    match, swings = started(number=number), []
    for _ in range(count):
        swings.append(match.view(0).swing)
        drop(match)
    return swings


def test_a_path_is_read_along_straight_lines_and_repeats():
    swing = Swing("x", lap=1000, path=(-1200, 0, 1200, 0), margin=10)
    offsets = {0: -1200, 1: -1196, 250: 0, 500: 1200, 501: 1195, 999: -1196, 1001: -1196}
    assert {elapsed: swing.offset(elapsed) for elapsed in offsets} == offsets


@pytest.mark.parametrize("pattern", PATTERNS)
def test_every_pattern_sets_off_clear_of_the_tower(pattern):
    assert Level(patterns=[pattern]).swing(0, 0).offset(0) < -FULL_SIDE


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("speed", [50, 137, 300])
def test_a_perfect_drop_is_possible_on_every_pass_of_the_hardest_level(pattern, speed):
    level = Level(patterns=[pattern], speed=speed, top_speed=300, margin=10, least_margin=10)
    swing, moment = level.swing(0, haste=40), 0
    for _ in range(6):
        moment = swing.next_alignment(moment + 1)
        assert abs(swing.offset(moment)) <= swing.margin
        assert swing.timing_error(moment - 7) == swing.timing_error(moment + 7) == 7


def test_with_height_the_block_speeds_up_and_the_margin_narrows_to_their_limits():
    swings = [Level().swing(height, haste=0) for height in (0, 20, 100, 500)]
    assert [swing.lap for swing in swings] == [3400, 2614, 1700, 1700]
    assert [swing.margin for swing in swings] == [55, 45, 28, 28]


def test_an_endless_run_opens_steady_and_changes_pattern_every_ten_blocks():
    paths = [swing.path for swing in endless_swings(50)]
    assert set(paths[:10]) == {PATTERNS["steady"].path}
    assert set(paths[::10]) == {pattern.path for pattern in PATTERNS.values()}


def test_the_seed_decides_the_swings():
    assert endless_swings(20, number=1) == endless_swings(20, number=1)
    assert endless_swings(20, number=1) != endless_swings(20, number=2)


def test_racers_get_the_same_swings_however_they_play():
    match = new_match("race", seats=2)
    for _ in range(12):
        drop(match, late=0, seat=0)
        drop(match, late=60, seat=1)
        assert match.view(0).swing == match.view(1).swing
    assert match.view(0).score > match.view(1).score
