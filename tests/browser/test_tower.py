import pytest
from playwright.sync_api import expect

from games.rooms.limits import Limits
from tests.browser.gestures import Touch
from tests.browser.players.tower import SET_OFF, Hand, play_to_end, win_level
from tests.browser.rooms import expect_score_on_board, start_match
from tests.browser.sound import NOTE_VOICES
from tests.browser.watch import until
from tests.browser.webgl import assert_game_spared_the_gpu, probe_webgl, watch_coarsely
from tests.conftest import PATIENT

# A listener that is added after the game's runs straight after it, before any answer can arrive.
NOTE_REACTIONS = """() => {
  let buzzes = [];
  navigator.vibrate = (pattern) => buzzes.push(pattern);
  addEventListener("pointerdown", () => { [voices, buzzes] = [[], []]; }, { capture: true });
  addEventListener("pointerdown", () => {
    const { height, combo } = document.querySelector(".tower-board").dataset;
    window.reaction = { height: +height, combo: +combo, heard: voices.length > 0, buzzes };
  });
}"""


def open_tower(page, address="/play/tower/"):
    mirror = watch_coarsely(page)
    page.goto(address)
    return mirror


def taps(mirror):
    return [message for message in mirror.sent if message["type"] == "input"]


def drop_until_perfect(hand):
    """The page may correct its clock in the instant between aiming and tapping."""
    for _ in range(3):
        hand.drop(late=0)
        if hand.mirror.view["combo"]:
            return
    pytest.fail("No drop was perfect.")


@pytest.mark.parametrize(("device", "by"), [("phone", "touch"), ("desktop", "space")])
def test_a_solo_run_goes_from_tap_to_start_to_restart(visit, device, by):
    page = visit(device)
    probe_webgl(page)
    mirror = open_tower(page)
    expect(page.get_by_text("Tap to Start")).to_be_visible()
    hand = Hand(page, mirror, by)
    hand.start()
    expect(page.get_by_text("Tap to Start")).to_be_hidden()

    hand.drop(late=200)
    assert mirror.view["blocks"][1]["width"] < 1000
    expect(page.locator(".tower-height")).to_have_text("1")
    hand.drop()
    while not mirror.view["over"]:
        hand.miss()

    results = page.locator("[data-results]")
    expect(results).to_contain_text("High Score")
    assert_game_spared_the_gpu(page)
    restart = results.get_by_role("button", name="Restart")
    restart.click(trial=True)
    assert restart.bounding_box()["height"] >= 60
    restart.click()
    expect(page.get_by_text("Tap to Start")).to_be_visible()
    expect(page.locator(".tower-board")).to_have_attribute("data-height", "0")


def test_one_touch_is_one_tap_however_it_ends_and_the_bar_is_none(phone):
    mirror = open_tower(phone)
    expect(phone.get_by_text("Tap to Start")).to_be_visible()
    finger = Touch(phone)
    finger.press((180, 300))
    until(phone, lambda: taps(mirror))
    # Once the block is moving, anything more that counted as a tap would drop it.
    until(phone, lambda: mirror.ping and mirror.ping["time"] > taps(mirror)[0]["at"] + 600)
    finger.release()
    phone.locator(".tower-board").dispatch_event("click")
    phone.get_by_role("button", name="Pause").tap()
    until(phone, lambda: mirror.clock["state"] == "paused")
    assert len(taps(mirror)) == 1


def test_a_perfect_tap_is_perfect_and_felt_at_once_through_a_slow_connection(phone, laggy):
    mirror = open_tower(phone, f"{laggy(200, 50)}/play/tower/")
    hand = Hand(phone, mirror)
    hand.start()
    phone.evaluate(NOTE_VOICES + "null")
    phone.evaluate(NOTE_REACTIONS)
    drop_until_perfect(hand)

    height = len(mirror.view["blocks"]) - 1
    reaction = {"height": height, "combo": 1, "heard": True, "buzzes": [10]}
    assert phone.evaluate("reaction") == reaction
    assert mirror.view["appears"] == taps(mirror)[-1]["at"] + mirror.view["rest"]


def test_a_tap_counts_from_its_event_though_the_page_hears_of_it_late(phone):
    mirror = open_tower(phone)
    hand = Hand(phone, mirror, delay=0.06)
    hand.start()
    drop_until_perfect(hand)
    expect(phone.locator(".tower-callout")).to_have_text("Perfect")


def test_a_tap_too_old_to_believe_is_taken_back(phone):
    mirror = open_tower(phone)
    hand = Hand(phone, mirror)
    hand.start()
    refused = len(mirror.refusals)
    too_old = 500 + Limits().longest_delay_millis + PATIENT["delay_slack_millis"]
    until(phone, lambda: mirror.ping and mirror.ping["time"] > mirror.view["appears"] + too_old)
    hand.tap(at=(phone.evaluate(SET_OFF) + 400) / 1000)
    until(phone, lambda: len(mirror.refusals) > refused)
    expect(phone.locator(".tower-callout")).to_have_text("That tap took too long to arrive.")
    expect(phone.locator(".tower-board")).to_have_attribute("data-height", "0")
    hand.drop()
    assert len(mirror.view["blocks"]) == 2


def test_the_first_level_counts_down_to_its_target_and_is_won(phone):
    mirror = open_tower(phone, "/play/tower/?mode=level")
    expect(phone.locator(".tower-facts")).to_contain_text("Target 5 · 5 to go")
    win_level(phone, mirror)
    assert until(phone, lambda: mirror.outcome)["standings"][0]["won"]
    expect(phone.locator(".tower-facts")).to_contain_text("0 to go")
    expect(phone.locator("[data-results]")).to_be_visible()


def test_a_desktop_races_a_phone_and_both_scores_reach_the_board(desktop, phone):
    pages = (desktop, phone)
    mirrors = [watch_coarsely(page) for page in pages]
    start_match(desktop, [phone], "tower")
    play_to_end(phone, mirrors[1], blocks=1)
    play_to_end(desktop, mirrors[0], blocks=3)

    for place, (page, mirror) in enumerate(zip(pages, mirrors, strict=True), 1):
        expect_score_on_board(page, mirror, mirror.view["score"])
        assert mirror.outcome["places"][mirror.seat] == place
