import pytest
from playwright.sync_api import expect

from games.rules.bomber.movement import SPAN
from tests.browser.accessibility import serious_violations
from tests.browser.gestures import Mouse, Touch
from tests.browser.players.bomber import (
    own_bombs,
    play_to_end,
    position,
    sent_actions,
    settle,
    win_level,
)
from tests.browser.rooms import start_match, wait_for_clock
from tests.browser.watch import until, watch

GAMEPAD = """
window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
navigator.getGamepads = () => [null, window.pad];
"""
BYTES_LOADED = "performance.getEntries().reduce((sum, one) => sum + (one.encodedBodySize ?? 0), 0)"


def open_practice(page):
    """The first arena, where the only rival sleeps and the player starts on the top row."""
    mirror = watch(page)
    page.goto("/play/bomber/?mode=level")
    wait_for_clock(page)
    until(page, lambda: mirror.view["tick"] > 0 and sent_actions(mirror))
    return mirror


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_survival_ends_after_three_lives_with_its_score_and_restarts(desktop):
    mirror = watch(desktop)
    desktop.goto("/play/bomber/")
    expect(desktop.locator(".bomber-roster li").last).to_contain_text("BOT")
    play_to_end(desktop, mirror)
    expect(desktop.locator("[data-results]")).to_be_visible()
    expect(desktop.locator(".bomber-hint")).to_contain_text("got you")
    assert mirror.view["lives"] == 0
    assert mirror.outcome["standings"][0]["score"] >= 10
    desktop.get_by_role("button", name="Restart").click()
    expect(desktop.get_by_label("Lives: 3")).to_be_visible()


def test_the_page_is_light_and_accessible_and_fits_a_phone_held_either_way(phone):
    open_practice(phone)
    assert 10_000 < phone.evaluate(BYTES_LOADED) < 60_000
    assert serious_violations(phone) == []
    for width, height in ((360, 640), (640, 360)):
        phone.set_viewport_size({"width": width, "height": height})
        for part, least in (("stick", 44), ("button", 44), ("arena", 200)):
            locator = phone.locator(f".bomber-{part}")
            expect(locator).to_be_in_viewport(ratio=0.99)
            box = locator.bounding_box()
            assert min(box["width"], box["height"]) >= least


def test_a_paused_run_outlasts_a_reload_and_forgets_the_key_that_was_held(desktop):
    mirror = open_practice(desktop)
    desktop.keyboard.down("ArrowRight")
    until(desktop, lambda: position(mirror)[0] > 3 * SPAN)
    desktop.get_by_role("button", name="Pause").click()
    expect(desktop.locator(".bomber-arena")).to_be_hidden()
    desktop.keyboard.up("ArrowRight")
    until(desktop, lambda: not mirror.running)
    paused_at = position(mirror)
    desktop.reload()
    desktop.get_by_role("button", name="Resume").click()
    until(desktop, lambda: sent_actions(mirror)[-1]["heading"] == "still")
    settle(desktop, mirror)
    assert position(mirror)[0] >= paused_at[0]
    assert mirror.refusals == []


def test_the_first_arena_is_won_by_keyboard(desktop):
    mirror = open_practice(desktop)
    win_level(desktop, mirror)
    expect(desktop.locator("[data-results]")).to_be_visible()
    assert mirror.outcome["standings"][0]["won"]


@pytest.mark.parametrize(("device", "pointer"), [("phone", Touch), ("desktop", Mouse)])
def test_the_stick_walks_and_the_button_drops_one_bomb(visit, device, pointer):
    page = visit(device)
    mirror, hand = open_practice(page), pointer(page)
    x, y = centre(page.locator(".bomber-stick"))
    hand.carry((x, y), (x - 40, y + 4))
    until(page, lambda: position(mirror) == (0, 0))
    hand.release()
    until(page, lambda: sent_actions(mirror)[-1]["heading"] == "still")
    hand.tap(centre(page.get_by_role("button", name="Drop a bomb")))
    until(page, lambda: own_bombs(mirror) or mirror.view["over"])
    assert sum(action["bomb"] for action in sent_actions(mirror)) == 1
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_a_second_thumb_drops_a_bomb_without_stopping_the_first(phone):
    mirror, hand = open_practice(phone), Touch(phone)
    x, y = centre(phone.locator(".bomber-stick"))
    hand.carry((x, y), (x + 40, y))
    until(phone, lambda: sent_actions(mirror)[-1]["heading"] == "right")
    hand.press(centre(phone.locator(".bomber-button")), finger=1)
    bomb = until(phone, lambda: [action for action in sent_actions(mirror) if action["bomb"]])
    assert bomb[0]["heading"] == "right"
    hand.cancel()
    until(phone, lambda: sent_actions(mirror)[-1]["heading"] == "still" or mirror.view["over"])


def test_a_gamepad_walks_and_drops_a_bomb(desktop):
    desktop.add_init_script(GAMEPAD)
    mirror = open_practice(desktop)
    desktop.evaluate("pad.axes[0] = -1")
    until(desktop, lambda: position(mirror) == (0, 0))
    desktop.evaluate("pad.axes[0] = 0; pad.buttons[13].pressed = true")
    until(desktop, lambda: position(mirror)[1] > SPAN)
    desktop.evaluate("pad.buttons[0].pressed = true")
    until(desktop, lambda: any(action["bomb"] for action in sent_actions(mirror)))


def test_losing_focus_with_a_key_held_stops_the_player(desktop):
    mirror = open_practice(desktop)
    desktop.keyboard.down("ArrowRight")
    until(desktop, lambda: position(mirror)[0] > 3 * SPAN)
    desktop.evaluate("dispatchEvent(new Event('blur'))")
    until(desktop, lambda: sent_actions(mirror)[-1]["heading"] == "still")
    assert [action["heading"] for action in sent_actions(mirror)] == ["still", "right", "still"]


def test_mashing_five_keys_disconnects_nobody(desktop):
    mirror = open_practice(desktop)
    match = mirror.sync["match"]
    while mirror.view["tick"] < 100:
        for key in ("ArrowLeft", "KeyD", "ArrowDown", "KeyW", "ArrowRight"):
            desktop.keyboard.press(key, delay=40)
    settle(desktop, mirror)
    assert (mirror.running, mirror.sync["frame"], mirror.sync["match"]) == (True, 0, match)
    assert mirror.refusals == []


def test_two_players_and_a_bot_each_see_who_is_who_and_who_won(desktop, phone):
    mirrors = watch(desktop), watch(phone)
    start_match(desktop, [phone], "bomber", "one-round", bots=["easy"])
    for page, mirror in zip((desktop, phone), mirrors, strict=True):
        players = page.locator(".bomber-roster li")
        expect(players.nth(mirror.seat)).to_contain_text("You")
        expect(players.filter(has_text="BOT")).to_have_count(1)
        outlines = players.locator("path").evaluate_all("all => all.map(p => p.getAttribute('d'))")
        assert len(set(outlines)) == 3
    for page, mirror in zip((desktop, phone), mirrors, strict=True):
        play_to_end(page, mirror)
    for page in (desktop, phone):
        expect(page.locator(".bomber-banner")).to_contain_text("win")
        expect(page.locator("[data-results]")).to_be_visible()
