"""What every single-board game owes its players: keys, stillness on request, and music."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.players.tower import Hand
from tests.browser.rooms import wait_for_clock
from tests.browser.sound import METER_OUTPUT, NOTE_VOICES
from tests.browser.watch import until
from tests.browser.webgl import watch_coarsely

OPENINGS = {
    "slide": ("/play/slide/", "d w d w"),
    "puzzle": ("/play/puzzle/?mode=level&level=first-fit", "1 " + "s d " * 6 + "Enter"),
    "merge": ("/play/merge/?mode=level&level=first-chain", "3"),
    "tower": ("/play/tower/", None),
}
MASHED_KEYS = {
    "puzzle": ["1", "2", "a", "s", "Enter"],
    "merge": ["a", "d", "w", "s", "Space"],
    "tower": ["Space", "Enter", "ArrowDown", "a", "d"],
}

COUNT_MOVEMENTS = """
window.movements = 0;
const note = ({ effect }) => {
  const moves = (frame) => ["transform", "translate", "scale", "rotate"].some((name) => {
    return frame[name] && frame[name] !== "1";
  });
  if (effect.target.closest("[data-board]") && effect.getKeyframes().some(moves)) movements++;
};
const play = Animation.prototype.play;
Animation.prototype.play = function () {
  play.call(this);
  note(this);
};
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
  const animation = animate.apply(this, given);
  note(animation);
  return animation;
};
addEventListener("animationstart", ({ target }) => target.getAnimations().forEach(note), true);
"""
RING = "(board) => getComputedStyle(board, '::after').borderTopWidth"


def open_board(page, address):
    mirror = watch_coarsely(page)
    page.goto(address)
    until(page, lambda: mirror.running)
    wait_for_clock(page)
    return mirror


def score_by_keyboard(page, mirror, keys):
    if keys:
        for key in keys.split():
            page.keyboard.press(key)
    else:
        hand = Hand(page, mirror, "space")
        hand.start()
        hand.drop()
    until(page, lambda: mirror.view["score"] and page.locator("[data-announcer]").text_content())


@pytest.mark.parametrize("game", OPENINGS)
def test_the_board_is_a_named_tab_stop_with_a_ring_and_its_words_move(phone, game):
    phone.add_init_script(COUNT_MOVEMENTS)
    address, keys = OPENINGS[game]
    mirror = open_board(phone, address)
    board = phone.get_by_role("application", name=game)
    expect(board).to_be_focused()
    assert board.evaluate(RING) == "0px"
    phone.keyboard.press("Shift+Tab")
    phone.keyboard.press("Tab")
    expect(board).to_be_focused()
    assert board.evaluate(RING) == "2px"
    score_by_keyboard(phone, mirror, keys)
    until(phone, lambda: phone.evaluate("movements"))


@pytest.mark.parametrize("game", OPENINGS)
def test_with_reduced_motion_nothing_flies_about_and_axe_is_content(visit, game):
    page = visit("phone", reduced_motion="reduce")
    page.add_init_script(COUNT_MOVEMENTS)
    address, keys = OPENINGS[game]
    score_by_keyboard(page, open_board(page, address), keys)
    assert serious_violations(page) == []
    assert page.evaluate("movements") == 0


@pytest.mark.parametrize("game", OPENINGS)
def test_the_music_plays_on_by_itself_from_the_first_gesture(phone, game):
    phone.add_init_script(NOTE_VOICES)
    open_board(phone, f"/play/{game}/")
    assert phone.evaluate("voices") == []
    phone.keyboard.press("x")
    for _ in range(2):
        until(phone, lambda: phone.evaluate("voices.length"))
        phone.evaluate("voices.length = 0")


def test_a_sound_is_heard_and_dies_away_and_so_does_one_after_its_sources_have_stopped(phone):
    phone.add_init_script(METER_OUTPUT + 'localStorage.setItem("blockyard.music", "off");')
    open_board(phone, "/play/slide/")

    def is_heard():
        phone.keyboard.press("r")
        return phone.evaluate("loudness()") > 0.01

    for _ in range(2):
        until(phone, is_heard)
        until(phone, lambda: phone.evaluate("loudness()") < 1e-6)
        until(phone, lambda: phone.evaluate("running") == 0)


@pytest.mark.parametrize("game", MASHED_KEYS)
def test_mashing_five_keys_for_five_seconds_keeps_the_connection(phone, game):
    mirror = open_board(phone, f"/play/{game}/")
    sockets = []
    phone.on("websocket", lambda socket: sockets.append(socket))
    luck, deadline = Random(1), time.monotonic() + 5

    def inputs():
        return [message["seq"] for message in mirror.sent if message["type"] == "input"]

    while time.monotonic() < deadline or len(inputs()) < 2:
        phone.keyboard.press(luck.choice(MASHED_KEYS[game]), delay=10)
    until(phone, lambda: mirror.view["over"] or mirror.applied in (0, inputs()[-1]))
    assert (sockets, mirror.notices) == ([], [])
