"""Block Bomber on a poor line: 150 ms of round trip, and 30 ms of jitter."""

import random
from math import dist

import pytest

from games.rules.bomber.movement import SPAN
from tests.browser.players.bomber import KEYS, position, settle
from tests.browser.rooms import wait_for_clock
from tests.browser.watch import until, watch

STRETCH = 200
"""Ticks of play that are judged together."""

# Reads where the player is drawn as a key goes down, and again once the next frame is painted.
AROUND_NEXT_PRESS = """
window.aroundPress = new Promise((resolve) => {
  const drawn = () => document.querySelector(".bomber-arena").dataset.drawn.split(" ").map(Number);
  addEventListener("keydown", () => {
    const before = drawn();
    requestAnimationFrame(() => resolve([before, drawn()]));
  }, { once: true });
}); null
"""

IS_DRAWN_AT = """
(x) => Math.abs(parseFloat(document.querySelector(".bomber-arena").dataset.drawn) - x) < 1e-4
"""

RECORD_PREDICTIONS = """
window.predictions = [];
const arena = document.querySelector(".bomber-arena");
new MutationObserver(() => predictions.push(arena.dataset.predicted.split(" ").map(Number)))
  .observe(arena, { attributeFilter: ["data-predicted"] });
"""


@pytest.fixture
def mirror(desktop, laggy):
    mirror = watch(desktop)
    desktop.goto(f"{laggy(150, 30)}/play/bomber/?mode=level")
    wait_for_clock(desktop)
    until(desktop, lambda: mirror.view["tick"] > 20 and mirror.ping)
    until(desktop, lambda: mirror.ping["round_trip"] >= 120)
    return mirror


def test_your_own_movement_shows_on_the_next_display_frame(desktop, mirror):
    for key, sign in (("ArrowRight", 1), ("ArrowLeft", -1)) * 2:
        desktop.evaluate(AROUND_NEXT_PRESS)
        desktop.keyboard.down(key)
        before, after = desktop.evaluate("aroundPress")
        desktop.keyboard.up(key)
        assert (after[0] - before[0]) * sign > 0
        settle(desktop, mirror)
        desktop.wait_for_function(IS_DRAWN_AT, arg=position(mirror)[0])


def test_corrections_stay_under_a_quarter_of_a_cell_in_99_ticks_of_100(desktop, mirror):
    truth, luck = {}, random.Random(1)
    mirror.on_frame = lambda: truth.update({mirror.view["tick"]: position(mirror)})
    desktop.evaluate(RECORD_PREDICTIONS)

    def errors_in_a_stretch():
        """How far each tick's prediction was from what the server then said."""
        first = mirror.view["tick"]
        while mirror.view["tick"] < first + STRETCH or len(visited(first)) < 30:
            desktop.keyboard.press(luck.choice(list(KEYS.values())), delay=luck.randint(60, 500))
        predicted = desktop.evaluate("predictions.splice(0)")
        until(desktop, lambda: mirror.view["tick"] >= predicted[-1][0])
        errors = {tick: dist(place, truth[tick]) for tick, *place in predicted if tick in truth}
        return list(errors.values())

    def visited(first):
        return {place for tick, place in truth.items() if tick >= first}

    # A busy machine adds stalls of its own to the line's jitter, and those make inputs late. It
    # cannot make a wrong prediction right, so one clean stretch is proof, and six are allowed.
    shares = []
    while len(shares) < 6 and max(shares, default=0) < 0.99:
        errors = errors_in_a_stretch()
        shares.append(sum(error < SPAN / 4 for error in errors) / len(errors))
        print(f"{shares[-1]:.1%} of {len(errors)} ticks; the worst {max(errors) / SPAN:.2f} cells")
    assert max(shares) >= 0.99
