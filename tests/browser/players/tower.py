"""Plays Box Tower by real input. Events carry exact times, so a busy machine still aims true."""

import time

import msgspec

from games.rules.tower.swings import Swing
from tests.browser.watch import until

ATTEMPTS = 12
# Well inside every stock margin, but not so exact that a long run is held for review.
HUMAN_LATENESS = 4

SET_OFF = """performance.timeOrigin
  + Number(document.querySelector(".tower-board canvas").dataset.setOff)"""


class Hand:
    """`by` is "touch", "mouse" or "space". Events reach the page `delay` seconds late."""

    def __init__(self, page, mirror, by=None, delay=0):
        self.page, self.mirror, self._delay = page, mirror, delay
        until(page, lambda: mirror.running)
        page.wait_for_selector("[data-clock=running] .tower-board canvas[data-set-off]")
        box = page.locator(".tower-board").bounding_box()
        self._point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._by = by or ("touch" if page.evaluate("navigator.maxTouchPoints") else "mouse")
        self._devtools = page.context.new_cdp_session(page)

    def start(self):
        if self.mirror.view["appears"] is None:
            self._until_judged(self.tap)

    def drop(self, late=HUMAN_LATENESS):
        """Tap `late` milliseconds after the block lines up with the tower."""

        def choose(swing, elapsed):
            return swing.next_alignment(elapsed) + late

        self._until_judged(lambda: self._tap_at(choose))

    def miss(self):
        """Tap as the block turns round, where it is clear of the tower."""
        self._until_judged(lambda: self._tap_at(_next_turn))

    def tap(self, at=None):
        """Press and release, as of `at` seconds since the epoch or else now."""
        stamp = {"timestamp": at} if at else {}
        mouse = {**self._point, "button": "left", "clickCount": 1}
        key = {"code": "Space", "key": " ", "windowsVirtualKeyCode": 32}
        method, *events = {
            "touch": (
                "Input.dispatchTouchEvent",
                {"type": "touchStart", "touchPoints": [self._point]},
                {"type": "touchEnd", "touchPoints": []},
            ),
            "mouse": (
                "Input.dispatchMouseEvent",
                {"type": "mousePressed", **mouse},
                {"type": "mouseReleased", **mouse},
            ),
            "space": (
                "Input.dispatchKeyEvent",
                {"type": "keyDown", **key},
                {"type": "keyUp", **key},
            ),
        }[self._by]
        for event in events:
            self._devtools.send(method, event | stamp)

    def _tap_at(self, choose):
        view = self.mirror.view
        swing = msgspec.convert(view["swing"], Swing)
        self.page.wait_for_selector(f".tower-board[data-height='{len(view['blocks']) - 1}']")
        self.page.wait_for_function("() => new Promise(requestAnimationFrame)")
        moment = choose(swing, max(round(time.time() * 1000 - self.page.evaluate(SET_OFF)), 0))
        # The page keeps refining its clock, so look again just before tapping.
        while (at := (self.page.evaluate(SET_OFF) + moment) / 1000) + self._delay > time.time():
            time.sleep(max(at + self._delay - time.time(), 0))
        self.tap(at)

    def _until_judged(self, tap):
        """A stalled machine can deliver a tap too late to be believed. That costs only a retry."""
        for _ in range(ATTEMPTS):
            if self._is_judged(tap):
                return
        raise AssertionError(f"Every tap was refused: {self.mirror.refusals}")

    def _is_judged(self, tap):
        mirror = self.mirror
        appears, refused = mirror.view["appears"], len(mirror.refusals)

        def judged():
            return mirror.view["over"] or mirror.view["appears"] != appears

        tap()
        until(self.page, lambda: judged() or len(mirror.refusals) > refused)
        return judged()


def _next_turn(swing, elapsed):
    return (elapsed // (swing.lap // 2) + 1) * (swing.lap // 2)


def play_to_end(page, mirror, blocks=2):
    hand = Hand(page, mirror)
    hand.start()
    for _ in range(blocks):
        hand.drop()
    while not mirror.view["over"]:
        hand.miss()


def win_level(page, mirror):
    hand = Hand(page, mirror)
    hand.start()
    while not mirror.view["over"]:
        hand.drop()
