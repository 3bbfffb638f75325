"""What every game promises, checked for every mode of every registered game."""

import ast
import dataclasses
import os
import subprocess
import sys
import typing

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.contract import Refused, Timing
from games.rules.modes import MEASURE_LIMIT
from games.rules.registry import all_games
from games.rules.units import MINUTE, MOST_SEATS
from tests.rules.contract_runs import MODES, Run, encode, restored, views_of
from tests.services import ROOT

every_game = pytest.mark.parametrize("game", all_games().values(), ids=all_games())
every_mode = pytest.mark.parametrize(
    ("game", "mode"), MODES, ids=[f"{game.id}-{mode.id}" for game, mode in MODES]
)
seeds = st.binary(min_size=16, max_size=16).map(bytes.hex)
steps = st.integers(0, 40)
few = settings(max_examples=4)


def any_action(game):
    """Whatever passes the server's check of types, sensible or not."""
    numbers = st.integers(-2, 12) | st.integers(-(2**63), 2**64 - 1)
    hints = typing.get_type_hints(game.action_type)
    fields = {name: numbers if hint is int else st.from_type(hint) for name, hint in hints.items()}
    return st.builds(game.action_type, **fields)


def leaves(value):
    if isinstance(value, dict):
        value = list(value.values())
    return [leaf for item in value for leaf in leaves(item)] if isinstance(value, list) else [value]


@every_mode
@few
@given(seed=seeds, count=steps)
def test_the_same_seed_and_inputs_give_the_same_match(game, mode, seed, count):
    first, second = (Run(game, mode, seed).play(count) for _ in range(2))
    assert first.fingerprint() == second.fingerprint()


@pytest.mark.slow
def test_matches_are_the_same_under_other_hash_seeds():
    def fingerprints(hash_seed):
        command = [sys.executable, "-m", "tests.rules.contract_runs"]
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, cwd=ROOT, env=env, text=True).splitlines()

    first = fingerprints("1")
    assert len(first) == len(MODES)
    assert fingerprints("2") == first


@every_mode
@few
@given(seed=seeds, before=steps, after=steps)
def test_saving_and_restoring_changes_nothing(game, mode, seed, before, after):
    straight = Run(game, mode, seed).play(before + after)
    interrupted = Run(game, mode, seed).play(before)
    interrupted.match = restored(interrupted.match)
    assert interrupted.play(after).fingerprint() == straight.fingerprint()


@every_mode
@few
@given(seed=seeds, count=steps, data=st.data())
def test_any_action_is_played_or_refused_without_a_change(game, mode, seed, count, data):
    run = Run(game, mode, seed).play(count)
    match, now = run.match, run.match.state.now
    for action in data.draw(st.lists(any_action(game), min_size=12, max_size=12)):
        made = data.draw(st.none() | st.integers(max(now - 1000, 0), now))
        before = run.fingerprint()
        try:
            match.act(0, action, Timing(now, made))
        except Refused:
            assert run.fingerprint() == before
    assert encode(restored(match).state) == encode(match.state)


@every_mode
@few
@given(seed=seeds.filter(lambda seed: len(set(seed)) > 6), count=steps)
def test_views_hold_small_whole_numbers_and_never_the_seed(game, mode, seed, count):
    sent = encode(views_of(Run(game, mode, seed).play(count).match))
    assert seed[:12].encode() not in sent
    assert bytes.fromhex(seed[:12]) not in sent
    for leaf in leaves(msgspec.msgpack.decode(sent)):
        assert isinstance(leaf, str | None) or (isinstance(leaf, int) and abs(leaf) < 2**53)


@every_mode
def test_a_view_stays_as_it_was_while_play_goes_on(game, mode):
    run = Run(game, mode, "7a" * 16)
    for _ in range(12):
        views = views_of(run.match)
        sent = encode(views)
        run.play(5)
        assert encode(views) == sent


@every_mode
def test_a_stopped_match_is_over_on_every_board(game, mode):
    match = Run(game, mode, "11" * 16).play(10).match
    match.stop()
    assert all(view.over for view in views_of(match))
    assert match.due() is None
    assert all(0 <= standing.score < MEASURE_LIMIT for standing in match.standings())
    assert min(match.places()) == 1


@every_mode
def test_a_match_ends_when_everyone_leaves(game, mode):
    match = Run(game, mode, "22" * 16).play(4).match
    for seat in range(match.state.seats):
        match.leave(seat, match.state.now)
    match.advance(match.state.now + MINUTE // 6)
    assert match.state.over


@every_game
def test_a_game_offers_what_the_site_needs(game):
    assert game.mode(game.main_mode).solo
    assert not game.mode(game.main_mode).uses_level
    (party,) = [mode for mode in game.modes if mode.in_party]
    assert party.seats == (2, MOST_SEATS)
    assert party.limit <= 3 * MINUTE
    assert all(mode.solo or mode.seats[0] >= 2 for mode in game.modes)
    assert game.check(game.level_type()).flaws == []
    described = {setting.name for setting in game.blueprint.settings}
    fields = {field.name for field in dataclasses.fields(game.level_type)}
    assert described | ({"grid"} if game.blueprint.canvas else set()) == fields


def test_the_rules_import_nothing_that_a_browser_or_a_replay_would_lack():
    forbidden = {"asyncio", "datetime", "os", "pathlib", "random", "secrets", "socket", "time"}
    for path in (ROOT / "games" / "rules").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            names = [node.module] if isinstance(node, ast.ImportFrom) else []
            names += [each.name for each in node.names] if isinstance(node, ast.Import) else []
            for name in names:
                allowed = name.split(".")[0] in sys.stdlib_module_names - forbidden
                assert allowed or name.startswith("games.rules"), f"{path} imports {name}"


@every_game
def test_no_game_is_named_outside_its_own_folders(game):
    general = [
        "games/rooms",
        "games/levels",
        "leaderboard",
        "frontend/views",
        "frontend/client/room",
    ]
    for folder in general:
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".py", ".ts"):
                assert f'"{game.id}"' not in path.read_text(), path
