import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.players import slide, tower
from tests.browser.rooms import set_hidden, wait_for_clock
from tests.browser.watch import until, watch

COUNT_WAKE_LOCKS = """
  window.locksHeld = 0;
  navigator.wakeLock.request = async () => {
    window.locksHeld++;
    return { release: () => window.locksHeld-- };
  };
"""


def start_sliding(page, address="/play/slide/"):
    """Makes one move, so that there is a run worth keeping."""
    mirror = watch(page)
    page.goto(address)
    wait_for_clock(page)
    slide.press(page, slide.moves_that_win(mirror.view)[:1])
    until(page, lambda: mirror.applied == 1)
    return mirror


def expect_wake_locks(page, count):
    until(page, lambda: page.evaluate("locksHeld") == count)


def test_the_results_show_the_score_and_enter_plays_again(phone):
    mirror = watch(phone)
    phone.goto("/play/tower/")
    tower.play_to_end(phone, mirror, blocks=1)
    results = phone.locator("[data-results]")
    expect(results).to_contain_text("New best!")
    score, finished = str(mirror.outcome["standings"][0]["score"]), mirror.sync["match"]
    expect(results.locator("dt")).to_have_text(["Score", "High Score"])
    expect(results.locator(".results-figure")).to_have_text([score, score])
    expect(results.get_by_role("link", name="Replay")).to_be_visible()
    assert serious_violations(phone) == []
    box = results.get_by_role("button", name="Restart").bounding_box()
    assert min(box["width"], box["height"]) >= 60

    phone.keyboard.press("Enter")
    expect(results).to_be_hidden()
    until(phone, lambda: mirror.sync["match"] != finished)


def test_the_next_level_is_kept_in_the_address(phone):
    mirror = watch(phone)
    phone.goto("/play/tower/?mode=level")
    tower.win_level(phone, mirror)
    following = mirror.sync["level"]["next"]
    phone.get_by_role("button", name="Next level").click()
    phone.wait_for_url(f"**/?mode=level&level={following}")


def test_a_game_that_presents_its_own_ending_gets_its_rank_in_the_bar(phone):
    mirror = watch(phone)
    phone.goto("/play/slide/")
    slide.win_level(phone, mirror)
    expect(phone.get_by_role("link", name="New best! #")).to_be_visible()
    expect(phone.locator("[data-results]")).to_be_hidden()


def test_a_hidden_tab_pauses_and_goes_on_by_itself(desktop):
    desktop.add_init_script(COUNT_WAKE_LOCKS)
    start_sliding(desktop)
    expect_wake_locks(desktop, 1)
    set_hidden(desktop, True)
    wait_for_clock(desktop, "paused")
    expect(desktop.locator("[data-board]")).to_be_hidden()
    expect_wake_locks(desktop, 0)
    set_hidden(desktop, False)
    wait_for_clock(desktop)
    expect(desktop.locator("[data-board]")).to_be_visible()
    expect_wake_locks(desktop, 1)


def test_a_run_against_the_clock_waits_for_its_player_after_a_reload(desktop):
    mirror = start_sliding(desktop, "/play/slide/?mode=sprint")
    match, position = mirror.sync["match"], mirror.view["at"]
    desktop.reload()
    wait_for_clock(desktop, "paused")
    desktop.get_by_role("button", name="Resume").click()
    wait_for_clock(desktop)
    assert (mirror.sync["match"], mirror.view["at"]) == (match, position)


def test_keys_reach_the_game_after_a_pause_and_switches_are_remembered(desktop):
    mirror = start_sliding(desktop)
    desktop.get_by_role("button", name="Pause").click()
    desktop.get_by_role("switch", name="Music").uncheck()
    assert serious_violations(desktop) == []
    desktop.keyboard.press("Escape")
    slide.win_level(desktop, mirror)

    desktop.reload()
    wait_for_clock(desktop)
    desktop.keyboard.press("p")
    expect(desktop.get_by_role("switch", name="Music")).not_to_be_checked()
    expect(desktop.get_by_role("switch", name="Effects")).to_be_checked()


def test_a_move_made_on_a_dead_line_arrives_once_it_is_back(desktop, proxy):
    line = proxy()
    mirror = start_sliding(desktop, f"{line.url}/play/slide/")
    line.go_dead()
    slide.press(desktop, slide.moves_that_win(mirror.view)[:1])
    expect(desktop.get_by_text("Reconnecting…")).to_be_visible()
    assert mirror.applied == 1
    line.revive()
    until(desktop, lambda: mirror.applied == 2)
    expect(desktop.get_by_text("Reconnecting…")).to_be_hidden()
    assert mirror.refusals == []


def test_a_stalled_page_keeps_its_connection(desktop):
    sockets = []
    desktop.on("websocket", lambda socket: sockets.append(socket))
    mirror = start_sliding(desktop)
    desktop.evaluate("() => { const end = Date.now() + 4000; while (Date.now() < end); }")
    slide.win_level(desktop, mirror)
    assert len(sockets) == 1


def test_a_level_that_does_not_exist_is_explained(phone):
    phone.goto("/play/slide/?level=nowhere")
    expect(phone.get_by_role("alert")).to_have_text("That level is not available.")
    expect(phone.get_by_role("link", name="All games")).to_be_visible()


@pytest.mark.parametrize(("width", "height"), [(360, 640), (640, 360), (1280, 800)])
def test_the_stage_stays_portrait_and_nothing_scrolls(visit, width, height):
    page = visit("phone", viewport={"width": width, "height": height})
    page.goto("/play/slide/")
    wait_for_clock(page)
    board = page.locator("[data-board]").bounding_box()
    assert board["width"] < board["height"]
    assert board["y"] + board["height"] <= height
    extent = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(extent) == [width, height]
