import pytest

from games.rules.contract import Refused, Timing
from games.rules.modes import Standing
from games.rules.tower.blocks import Block
from games.rules.tower.level import Level
from games.rules.tower.swings import PATTERNS, Pattern
from games.rules.tower.tower import Dropped, Tap
from tests.rules.tower.playing import drop, new_match, started

EVEN = {"speed": 100, "speed_gain": 0, "margin": 50, "least_margin": 50, "target": 50}
BASE = Block(-500, -500, 1000, 1000)


@pytest.fixture(autouse=True)
def round_numbers(monkeypatch):
    """The block moves two thousandths each millisecond, and lines up after 600."""
    monkeypatch.setitem(PATTERNS, "steady", Pattern("Steady", 2400, (-1200, 0)))


def tower(**settings):
    return started("level", level=Level(**EVEN | settings))


def test_a_late_tap_slices_off_the_far_side():
    assert drop(tower(), late=100) == Dropped(
        kept=Block(-300, -500, 800, 1000), fallen=Block(500, -500, 200, 1000), combo=0
    )


def test_an_early_tap_slices_off_the_near_side():
    assert drop(tower(), late=-100) == Dropped(
        kept=Block(-500, -500, 800, 1000), fallen=Block(-700, -500, 200, 1000), combo=0
    )


def test_the_next_block_is_as_small_as_the_last_and_swings_the_other_way():
    match = tower()
    drop(match, late=100)
    assert drop(match, late=50) == Dropped(
        kept=Block(-300, -400, 800, 900), fallen=Block(-300, 500, 800, 100), combo=0
    )
    assert match.view(0).swing.axis == "x"


@pytest.mark.parametrize(("late", "combo"), [(-26, 0), (-25, 1), (0, 1), (25, 1), (26, 0)])
def test_the_margin_is_judged_to_the_millisecond(late, combo):
    assert drop(tower(), late).combo == combo


def test_a_perfect_drop_snaps_into_line():
    assert drop(tower(), late=20) == Dropped(kept=BASE, fallen=None, combo=1)


def test_a_sliver_is_enough_to_go_on():
    match = tower()
    assert drop(match, late=499).kept == Block(498, -500, 2, 1000)
    assert match.is_playing(0)


def test_a_block_that_only_touches_the_edge_falls_and_ends_the_run():
    match = tower()
    assert drop(match, late=500) == Dropped(None, Block(500, -500, 1000, 1000), combo=0)
    assert match.view(0).over
    assert match.view(0).blocks == [BASE]


def test_a_run_of_perfect_drops_regrows_the_block_up_to_its_first_size():
    match = tower()
    drop(match, late=35)
    tops = [drop(match).kept for _ in range(6)]
    assert [top.width for top in tops] == [930, 930, 960, 990, 1000, 1000]
    assert {top.depth for top in tops} == {1000}


def test_a_level_can_forbid_regrowth():
    match = tower(regrows=False)
    drop(match, late=35)
    assert {drop(match).kept.width for _ in range(6)} == {930}


def test_the_view_foretells_a_perfect_drop_and_the_swing_after_it():
    match = tower(unevenness=20)
    drop(match, late=100)
    for _ in range(5):
        before = match.view(0)
        assert drop(match).kept == before.if_perfect
        assert match.view(0).swing == before.next_swing


def test_the_score_is_height_plus_a_bonus_that_grows_with_the_run():
    match, scores = started(), []
    for late in (0, 0, 0, 0, 60, 0):
        drop(match, late)
        scores.append(match.view(0).score)
    assert scores == [2, 5, 9, 13, 14, 16]


def test_a_level_is_won_at_its_target_and_ranks_by_perfect_drops_then_time():
    match = new_match("level", level=Level(**EVEN | {"target": 3}))
    match.act(0, Tap(0), Timing(5000, 5000))
    for late in (0, 100, 0):
        drop(match, late)
    assert match.state.over
    assert match.standings() == [Standing(score=2, tiebreak=3 * 900 + 100, won=True)]


def test_a_tap_counts_when_it_was_made_and_so_does_the_next_block():
    match = tower()
    match.act(0, Tap(1), Timing(now=1150, made=900))
    assert (match.view(0).combo, match.view(0).appears) == (1, 1200)


def test_a_tap_may_wait_for_any_later_pass():
    assert drop(tower(), late=7 * 1200).combo == 1


@pytest.mark.parametrize(
    ("tap", "timing", "reason"),
    [
        (Tap(1), Timing(5000, None), "too long"),
        (Tap(1), Timing(900, 299), "not here yet"),
        (Tap(0), Timing(900, 900), "not the one"),
        (Tap(2), Timing(900, 900), "not the one"),
        (Tap(-(2**60)), Timing(900, 900), "not the one"),
    ],
)
def test_a_tap_that_cannot_be_right_gains_nothing(tap, timing, reason):
    match = tower()
    before = match.view(0)
    with pytest.raises(Refused, match=reason):
        match.act(0, tap, timing)
    assert match.view(0) == before


def test_a_solo_block_waits_for_the_first_tap_but_a_race_does_not():
    assert new_match().view(0).appears is None
    assert new_match("race", seats=2).view(0).appears == 300


def test_a_swinging_block_gives_the_server_nothing_to_do():
    match = started()
    assert match.due() == match.mode.limit
