from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import listen, serious_violations
from tests.browser.gestures import Touch, pointer_for
from tests.browser.players.slide import moves_that_win, press, wait_for_turn, win_level
from tests.browser.referee import RefereedSite
from tests.browser.rooms import expect_score_on_board, start_match
from tests.browser.watch import until, watch
from tests.rules.slide.playing import PACKS, STEPS, STOCK, find, route, routes_from, slide

DEFAULT_HINT = "Slide until you hit a wall. Reach the gold tile."
NEXT_HINT = "Goal reached — tap a direction for the next level."
LAST_HINT = "All levels clear — you mastered the slide!"
CLASSIC = list(PACKS["classic"].values())
WASD = {"up": "w", "left": "a", "down": "s", "right": "d"}

# It runs right after the game's own listener, when the server cannot have answered yet.
NOTE_STATS_AT_EACH_KEY = """() => {
    window.noted = [];
    addEventListener("keydown", () =>
        noted.push([...document.querySelectorAll("[data-stat]")].map((stat) => +stat.textContent)));
}"""


def open_game(page, address="/play/slide/"):
    mirror = watch(page)
    page.goto(address)
    wait_for_turn(page, mirror)
    return mirror


def expect_board(page, *, level, moves, hint=DEFAULT_HINT):
    expect(page.locator('[data-stat="level"]')).to_have_text(str(level))
    expect(page.locator('[data-stat="moves"]')).to_have_text(str(moves))
    expect(page.locator(".slide-hint")).to_have_text(hint)


def expect_block_at(page, cell):
    place = f"Block at column {cell[0] + 1}, row {cell[1] + 1}."
    expect(page.get_by_role("img", name=place)).to_be_visible()


def swipe(page, pointer, direction):
    box = page.locator(".slide-frame").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    across, along = STEPS[direction]
    pointer.drag((x, y), (x + 90 * across + 8 * along, y + 90 * along + 8 * across))


def assert_fits(page):
    host = page.locator("[data-board]").bounding_box()
    parts = page.locator(".slide :is(h2, .slide-stat, .slide-frame, .slide-hint, button):visible")
    for box in (part.bounding_box() for part in parts.all()):
        for start, length in (("x", "width"), ("y", "height")):
            assert host[start] <= box[start] <= host[start] + host[length] - box[length], box
    for box in (button.bounding_box() for button in page.locator(".slide button:visible").all()):
        assert min(box["width"], box["height"]) >= 43.9
    board = page.locator(".slide-ice").bounding_box()
    assert board["width"] == pytest.approx(board["height"], abs=1)
    assert board["width"] > 0.5 * host["width"]


def test_classic_is_cleared_in_four_five_and_eight_moves_and_then_loops(desktop):
    mirror = open_game(desktop)
    for text in ("BLOCK SLIDE", "ICE GRID PUZZLE", "MOVES", "LEVEL", "RESET"):
        expect(desktop.locator(".slide").get_by_text(text, exact=True)).to_be_visible()
    for level, (par, hint) in enumerate([(4, NEXT_HINT), (5, NEXT_HINT), (8, LAST_HINT)], 1):
        expect_board(desktop, level=level, moves=0)
        expect_block_at(desktop, find(CLASSIC[level - 1], "S"))
        press(desktop, route(CLASSIC[level - 1]))
        expect_board(desktop, level=level, moves=par, hint=hint)
        expect(desktop.get_by_role("img", name="3 of 3 stars")).to_be_visible()
        expect(desktop.get_by_text("ALL CLEAR", exact=True)).to_have_count(int(level == 3))
        until(desktop, lambda: mirror.recorded)
        assert mirror.recorded["verdicts"][0]["best"]["score"] == par
        expect(desktop.locator("[data-results]")).to_be_hidden()
        press(desktop, ["right"])
    expect_board(desktop, level=1, moves=0)
    expect_block_at(desktop, (1, 5))
    assert mirror.refusals == []


def test_a_blocked_move_is_free_undo_is_not_and_reset_starts_afresh(desktop):
    mirror = open_game(desktop)
    reset = desktop.get_by_role("button", name="Reset level")
    press(desktop, ["left", "down", "right", "up"])
    desktop.get_by_role("button", name="Undo").click()
    expect_block_at(desktop, (3, 5))
    expect_board(desktop, level=1, moves=2)
    reset.click()
    expect_block_at(desktop, (1, 5))
    expect_board(desktop, level=1, moves=0)

    press(desktop, ["right", "left", *route(CLASSIC[0])])
    expect(desktop.get_by_role("img", name="2 of 3 stars")).to_be_visible()
    until(desktop, lambda: mirror.outcome and mirror.outcome["standings"][0]["score"] == 6)
    reset.press("Enter")
    expect_board(desktop, level=1, moves=0)
    expect(desktop.locator(".slide-verdict")).to_be_hidden()


def test_a_screen_reader_hears_each_slide_the_ways_on_and_the_result(desktop):
    open_game(desktop)
    heard = listen(desktop)
    press(desktop, ["left", "left", *route(CLASSIC[0])])
    until(desktop, lambda: len(heard()) >= 6)
    assert heard()[:6] == [
        "left: blocked.",
        "left: blocked.",
        "right: column 4, row 6. Can go up, left.",
        "up: column 4, row 5. Can go right, down.",
        "right: column 6, row 5. Can go up, down, left.",
        f"Solved in 4 moves, par 4. {NEXT_HINT}",
    ]


@pytest.mark.parametrize("device", ["phone", "desktop"])
def test_swipes_and_the_d_pad_each_make_one_slide(visit, device):
    page = visit(device)
    open_game(page)
    assert_fits(page)
    expect(page.get_by_text("Swipe, tap an arrow")).to_be_visible()
    pointer = pointer_for(page)
    for direction in route(CLASSIC[0]):
        swipe(page, pointer, direction)
    expect_board(page, level=1, moves=4, hint=NEXT_HINT)
    for direction in ["down", *route(CLASSIC[1])]:
        button = page.get_by_role("button", name=f"Slide {direction}")
        button.tap() if pointer.by_touch else button.click()
    expect_board(page, level=2, moves=5, hint=NEXT_HINT)
    expect(page.get_by_text("Swipe, tap an arrow")).to_be_hidden()
    assert page.evaluate("[scrollX, scrollY]") == [0, 0]
    expect(page.get_by_role("img", name="3 of 3 stars")).to_be_visible()
    assert serious_violations(page) == []


def test_a_tap_or_a_cancelled_touch_on_the_ice_is_no_move(phone):
    mirror = open_game(phone)
    finger = Touch(phone)
    finger.drag((150, 300), (160, 300))
    finger.press((150, 300))
    finger.cancel()
    swipe(phone, finger, "up")
    until(phone, lambda: mirror.events)
    assert [event["move"] for event in mirror.events] == ["up"]


def test_all_of_classic_typed_on_wasd_ahead_of_a_slow_server_loses_no_key(desktop, laggy):
    mirror = open_game(desktop, laggy(200, 50) + "/play/slide/")
    desktop.evaluate(NOTE_STATS_AT_EACH_KEY)
    first, second, third = map(route, CLASSIC)
    for move in [*first, "up", *second, "up", *third]:
        desktop.keyboard.press(WASD[move])
    expect_board(desktop, level=3, moves=8, hint=LAST_HINT)
    assert desktop.evaluate("noted")[:4] == [[1, 1], [2, 1], [3, 1], [4, 1]]
    until(desktop, lambda: mirror.view["stars"] == [3] and mirror.view["moves"] == 8)
    assert mirror.refusals == []


def test_mashing_five_keys_keeps_the_connection_and_the_true_board(desktop):
    grid = STOCK["absolute-zero"]
    mirror = open_game(desktop, "/play/slide/?level=absolute-zero")
    sockets = []
    desktop.on("websocket", lambda socket: sockets.append(socket))
    trail, moves = [find(grid, "S")], 0
    for move in Random(1).choices([*STEPS, "undo"], k=200):
        desktop.keyboard.press(WASD.get(move, "z"), delay=20)
        if move == "undo":
            trail = trail[:-1] or trail
        elif (stop := slide(grid, trail[-1], move)) != trail[-1]:
            trail, moves = [*trail, stop], moves + 1
    x, y = trail[-1]
    until(desktop, lambda: (mirror.view["moves"], mirror.view["at"]) == (moves, y * len(grid) + x))
    expect_block_at(desktop, (x, y))
    expect_board(desktop, level=12, moves=moves)
    assert (sockets, mirror.refusals) == ([], [])


def test_a_trapped_player_is_told_and_is_still_there_after_a_reload(desktop):
    grid = STOCK["crevasse"]
    routes = routes_from(grid, find(grid, "S"))
    trap = min((cell for cell in routes if route(grid, cell) is None), key=lambda c: len(routes[c]))
    mirror = open_game(desktop, "/play/slide/?level=crevasse")
    warning = desktop.locator(".slide").get_by_text("No way to the gold from here")
    press(desktop, routes[trap])
    expect(warning).to_be_visible()
    desktop.keyboard.press("z")
    expect(warning).to_be_hidden()
    press(desktop, routes[trap][-1:])
    until(desktop, lambda: mirror.view["moves"] == len(routes[trap]) + 1)
    desktop.reload()
    expect(desktop.locator('[data-stat="moves"]')).to_have_text(str(len(routes[trap]) + 1))
    expect_block_at(desktop, trap)


def test_a_sprint_shows_its_next_level_unasked_and_lets_a_stuck_player_skip(desktop, laggy):
    mirror = open_game(desktop, laggy(200) + "/play/slide/?mode=sprint")
    desktop.evaluate(NOTE_STATS_AT_EACH_KEY)
    first, second = moves_that_win(mirror.view), route(mirror.view["upcoming"]["grid"])
    press(desktop, [*first, second[0]])
    assert desktop.evaluate("noted")[-2:] == [[0, 1], [1, 1]]
    desktop.get_by_role("button", name="Skip").click()
    until(desktop, lambda: mirror.view["stars"] == [3, 0])
    expect(desktop.get_by_text("Sprint · Level 3")).to_be_visible()
    expect_board(desktop, level=1, moves=0)
    assert mirror.refusals == []


def test_a_desktop_and_a_phone_race_and_find_their_scores_on_the_board(start_site, visit):
    site = start_site(kind=RefereedSite)
    desktop, phone = visit("desktop", site=site), visit("phone", site=site)
    ahead, behind = watch(desktop), watch(phone)
    start_match(desktop, [phone], "slide")
    until(phone, lambda: behind.view)
    assert ahead.view["rink"] == behind.view["rink"]
    win_level(phone, behind)
    win_level(desktop, ahead)
    win_level(desktop, ahead)
    until(phone, lambda: behind.views[ahead.seat]["score"] == 2)
    assert behind.views[ahead.seat]["rink"] is None
    assert_fits(phone)

    site.call_time()
    expect_score_on_board(desktop, ahead, 2)
    expect_score_on_board(phone, behind, 1)
