import pytest

from games.rules.contract import Refused
from games.rules.luck import Stream
from games.rules.modes import Standing
from games.rules.slide import generator
from games.rules.slide.game import GAME
from games.rules.slide.generator import MOST_DRAFTS, PROVEN_SEED, Draft, sprint_grid, sprint_par
from games.rules.slide.run import SKIP_AFTER
from games.rules.slide.solver import rink_of
from tests.rules.slide.playing import play, route, seed, solve, sprint


def test_solving_a_level_brings_on_the_one_that_was_shown_as_upcoming():
    match = sprint()
    upcoming = match.view(0).upcoming
    view = solve(match)
    assert (view.rink, view.at, view.moves, view.trail) == (upcoming, upcoming.start, 0, [])
    assert (view.score, view.stars, view.over) == (1, [3], False)
    assert view.upcoming != upcoming


def test_generated_levels_are_solvable_and_get_harder():
    for number, par in zip(range(1, 23, 2), [*range(3, 13), 12], strict=True):
        assert {rink_of(sprint_grid(seed(run), number)).par for run in range(25)} == {par}


def test_the_worst_luck_still_gets_every_par_for_bounded_work(monkeypatch):
    drafts = []

    def unlucky_draft(size, par, luck):
        drafts.append(luck)
        return Draft(size, par if luck.seed == PROVEN_SEED else 0, luck)

    monkeypatch.setattr(generator, "Draft", unlucky_draft)
    for number in range(1, 21, 2):
        drafts.clear()
        assert len(route(sprint_grid("f" * 32, number))) == sprint_par(number)
        assert MOST_DRAFTS < len(drafts) <= MOST_DRAFTS + 8
    for par in range(1, GAME.blueprint.generates_par[1] + 1):
        assert len(route(GAME.generate(par, Stream("f" * 32, "editor")).grid)) == par


def test_the_editor_gets_exactly_the_par_that_it_asks_for():
    least, most = GAME.blueprint.generates_par
    for par in range(least, most + 1):
        level = GAME.generate(par, Stream(seed(par), "editor"))
        assert len(route(level.grid)) == par
        assert len(level.grid) <= GAME.blueprint.canvas.largest[1]


def test_racers_meet_the_same_levels_however_they_get_past_them():
    match = sprint(seats=2)
    for _ in range(5):
        solver, skipper = solve(match, seat=0), play(match, ["skip"], pace=SKIP_AFTER, seat=1)
        assert solver.rink == skipper.rink
    assert (solver.score, skipper.score) == (5, 0)


def test_another_seed_deals_other_levels():
    assert len({sprint(number).view(0).rink.grid for number in range(20)}) == 20


def test_each_level_can_be_skipped_only_after_it_has_been_tried_for_a_while():
    match = sprint()
    for skipped in (1, 2):
        with pytest.raises(Refused, match="few more seconds"):
            play(match, ["skip"], pace=SKIP_AFTER - 1)
        assert play(match, ["skip"], pace=1).stars == [0] * skipped


def test_the_tie_break_counts_every_move_up_to_the_last_solve():
    match = sprint()
    first = route(match.view(0).rink.grid)
    play(match, [first[0], "reset", first[0], "undo", *first])
    play(match, route(match.view(0).rink.grid)[:1])
    assert match.standings() == [Standing(1, len(first) + 2)]


def test_a_sprint_ends_after_three_minutes():
    match = sprint()
    match.advance(179_999)
    assert not match.view(0).over
    match.advance(180_000)
    assert match.view(0).over


def test_what_rivals_are_sent_says_nothing_of_the_level():
    concealed = GAME.mode("race").concealed
    shown = [name for name in GAME.view_type.__dataclass_fields__ if name not in concealed]
    assert shown == ["score", "over", "moves", "stars", "skip_from"]


@pytest.mark.parametrize(
    ("levels", "pace", "held"), [(15, 100, True), (15, 350, False), (4, 1, False)]
)
def test_only_a_long_sprint_with_no_time_to_read_the_levels_is_held(levels, pace, held):
    match = sprint()
    for _ in range(levels):
        solve(match, pace=pace)
    assert match.is_inhuman(0) is held
