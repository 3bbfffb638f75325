"""From a guest's first run to an account, a board and a replay, in every game."""

from importlib import import_module

import pytest
from playwright.sync_api import expect

from games.rules.registry import all_games
from tests.browser.accessibility import serious_violations
from tests.browser.community.people import fill_in, fresh_name, open_run, play_replay, verdict_of
from tests.browser.referee import RefereedSite
from tests.conftest import site_on_redis


@pytest.fixture(scope="module")
def site():
    with site_on_redis(kind=RefereedSite) as running:
        yield running


@pytest.mark.parametrize("game", all_games())
def test_a_guest_scores_signs_up_and_finds_the_replay_on_the_board(site, phone, game):
    mirror = open_run(phone, game)
    player = import_module(f"tests.browser.players.{game}")
    if game == "slide":  # Only the clock ends a sprint.
        player.win_level(phone, mirror)
        site.call_time()
    else:
        player.play_to_end(phone, mirror)
    verdict = verdict_of(phone, mirror)
    results = phone.locator("[data-results]")
    expect(results).to_contain_text(f"Rank #{verdict['rank']}")
    expect(results).to_contain_text("New best")
    results.get_by_role("link", name="Leaderboard").click()

    phone.locator("[data-player-chip]").click()
    phone.locator("#player-menu").get_by_role("link", name="Sign up").click()
    name = fill_in(phone, fresh_name(), "Sign up")
    own_row = phone.locator(".standings .you")
    expect(own_row).to_contain_text(name)
    expect(own_row.locator(".number").first).to_have_text(f"{verdict['best']['score']:,}")

    own_row.get_by_role("link", name="Watch the replay").click()
    play_replay(phone, verdict["best"]["score"])
    assert serious_violations(phone) == []
