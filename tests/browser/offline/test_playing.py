from contextlib import closing

from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.offline.device import make_available, watch_device
from tests.browser.players import bomber, merge, puzzle, slide, tower
from tests.browser.rooms import wait_for_clock
from tests.browser.watch import until
from tests.proxy import Proxy

FINISH = {
    "slide": slide.win_level,
    "tower": tower.play_to_end,
    "puzzle": puzzle.play_to_end,
    "merge": merge.play_to_end,
    "bomber": bomber.play_to_end,
}


def unplugged(visit, site, address="/"):
    """A page left at `address`, whose way to the site has then been taken away."""
    with closing(Proxy(site.port)) as line:
        page = visit("phone", site=line, reduced_motion="reduce")
        page.goto("/")
        make_available(page)
        page.goto(address)
        page.context.set_offline(True)
    return page


def forgive_lost_sockets(page):
    page.errors[:] = [error for error in page.errors if "WebSocket" not in error]


def test_a_reload_with_no_network_finishes_a_game_of_each_kind(visit, site):
    page = unplugged(visit, site, "/play/slide/")
    mirror = watch_device(page)
    page.reload()
    for game, finish in FINISH.items():
        if game != "slide":
            page.locator(f'[data-game="{game}"] a.primary').tap()
        until(page, lambda game=game: mirror.sync and mirror.sync["game"] == game)
        assert f"/offline/{game}/" in page.url
        finish(page, mirror)
        (verdict,) = until(page, lambda: mirror.recorded)["verdicts"]
        assert verdict["rank"] is None
        if game == "tower":
            results = page.locator("[data-results]")
            expect(results).to_contain_text("Offline bests stay on this device, and never rank")
            expect(results.get_by_role("link")).to_have_text(["Home"])
            assert serious_violations(page) == []
            score = mirror.outcome["standings"][0]["score"]
        page.goto("/")
        expect(page.get_by_text("The arcade is out of reach")).to_be_visible()

    expect(page.locator('[data-game="tower"] a.primary')).to_contain_text(f"Offline best: {score}")
    page.get_by_text("Levels of Block Slide").tap()
    expect(page.locator('[data-game="slide"] li').first).to_contain_text("Offline best:")
    assert serious_violations(page) == []
    forgive_lost_sockets(page)


def test_a_race_against_bots_pauses_survives_a_reload_and_ends_with_places(visit, site):
    page = unplugged(visit, site, "/offline/")
    mirror = watch_device(page)
    card = page.locator('[data-game="slide"]')
    card.get_by_text("Against bots").tap()
    card.get_by_label("Mode").select_option("level-race")
    card.get_by_label("Bots").select_option("hard")
    card.get_by_role("button", name="Start").tap()
    wait_for_clock(page)
    assert [seat["bot"] for seat in mirror.sync["seats"]] == [None, "hard", "hard", "hard"]
    slide.press(page, slide.moves_that_win(mirror.view)[:1])
    until(page, lambda: mirror.applied == 1)
    page.get_by_role("button", name="Pause").tap()
    expect(page.locator("[data-paused]")).to_contain_text("never rank")
    before, view = mirror.sync, mirror.view

    page.reload()
    until(page, lambda: mirror.sync is not before)
    assert (mirror.sync["match"], mirror.sync["views"][0]) == (before["match"], view)
    slide.win_level(page, mirror)
    expect(page.locator('[data-results] [data-standings="places"] tbody tr')).to_have_count(4)
    assert serious_violations(page) == []

    page.get_by_role("button", name="Rematch").tap()
    until(page, lambda: mirror.sync["match"] != before["match"])
