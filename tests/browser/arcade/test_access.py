"""Pages without a mouse, without sound, and as axe finds them."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.players import slide
from tests.browser.rooms import open_room, wait_for_clock
from tests.browser.sound import NOTE_VOICES
from tests.browser.watch import until, watch

MOST_TAB_STOPS = 60
FOCUS_SHOWS = """() => {
  const focused = document.activeElement;
  const { left, top, width, height } = focused.getBoundingClientRect();
  const uncovered = focused.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  const ringed = getComputedStyle(focused).outlineStyle !== "none";
  return focused === document.body || (uncovered && ringed);
}"""
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => window.buzzes++;"


def tab_to(page, target):
    """Every stop on the way must be in sight, with a ring around it."""
    expect(target).to_be_visible()
    for _ in range(MOST_TAB_STOPS):
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS_SHOWS), page.evaluate("document.activeElement.outerHTML")
        if target.evaluate("(target) => target === document.activeElement"):
            return
    pytest.fail(f"Tab never reached {target}")


def press(page, name, within=None):
    tab_to(page, (within or page).get_by_role("button", name=name))
    page.keyboard.press("Enter")


def test_a_room_is_hosted_by_keyboard_alone(visit):
    page = visit(viewport={"width": 360, "height": 640})
    mirror = watch(page)
    page.goto("/")
    press(page, "Play with friends", page.locator('[data-game="slide"]'))
    press(page, "Change your name")
    assert serious_violations(page) == []
    page.keyboard.press("Escape")
    press(page, "Add hard bot")
    tab_to(page, page.get_by_label("Mode"))
    page.keyboard.press("ArrowDown")
    expect(page.locator('[data-choice="slide level-race"]')).to_be_visible()
    press(page, "Ready")
    slide.win_level(page, mirror)
    press(page, "Lobby")
    expect(page.get_by_role("button", name="Ready")).to_be_focused()


@pytest.mark.parametrize("kept", ["Music", "Effects", "Vibration"])
def test_music_effects_and_vibration_each_work_without_the_others(desktop, kept):
    desktop.add_init_script(NOTE_VOICES + COUNT_BUZZES)
    mirror = watch(desktop)
    desktop.goto("/play/slide/")
    wait_for_clock(desktop)
    desktop.get_by_role("button", name="Pause").click()
    for switch in {"Music", "Effects", "Vibration"} - {kept}:
        desktop.get_by_role("switch", name=switch).uncheck()
    desktop.evaluate("voices.length = buzzes = 0")
    desktop.get_by_role("button", name="Resume").click()
    if kept == "Music":
        until(desktop, lambda: desktop.evaluate("voices.length"))
    slide.win_level(desktop, mirror)
    expect(desktop.get_by_role("link", name="New best!")).to_be_visible()
    wanted = [kept != "Vibration", kept == "Vibration"]
    until(desktop, lambda: desktop.evaluate("[voices.length > 0, buzzes > 0]") == wanted)


def test_axe_finds_nothing_serious_on_the_home_page_or_a_dead_end(desktop):
    address = open_room(desktop, "slide")
    desktop.get_by_role("switch", name="List on the home page").click()
    desktop.goto(f"{address}screen/")
    expect(desktop.get_by_text("Free seat").first).to_be_visible()
    assert serious_violations(desktop) == []
    for path in ("/", "/nowhere/", "/r/BCDFGH/"):
        desktop.goto(path)
        assert serious_violations(desktop) == []
    assert all("404" in error for error in desktop.errors)
    desktop.errors.clear()


def test_a_phone_has_a_game_to_play_without_scrolling(phone):
    phone.goto("/")
    expect(phone.get_by_role("link", name="Play Box Tower")).to_be_in_viewport(ratio=1)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
