"""Block Puzzle, from the first drag to the results."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.puzzle.board import Place
from tests.browser.accessibility import listen
from tests.browser.players.puzzle import Player, play_to_end, win_level, worst_move
from tests.browser.rooms import expect_score_on_board, start_match
from tests.browser.watch import until
from tests.browser.webgl import assert_game_spared_the_gpu, probe_webgl, watch_coarsely

FIRST_FIT = "/play/puzzle/?mode=level&level=first-fit"


def open_game(page, address=FIRST_FIT):
    mirror = watch_coarsely(page)
    page.goto(address)
    return Player(page, mirror)


def placed(mirror):
    events = [event for event in mirror.events if event["kind"] == "placed"]
    return [(event["piece"]["number"], event["column"], event["row"]) for event in events]


def expect_aim(page, verdict):
    expect(page.locator(".puzzle")).to_have_attribute("data-aim", verdict)


def expect_true_board(page, mirror):
    expect(page.locator(".puzzle-grid")).to_have_attribute(
        "data-cells", "".join(mirror.view["grid"])
    )


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_game_is_dragged_to_its_end_and_its_score_is_the_best_in_the_next(visit, device):
    page = visit(device)
    probe_webgl(page)
    mirror = open_game(page, "/play/puzzle/").mirror
    expect(page.get_by_text("Drag a piece onto the board")).to_be_visible()
    play_to_end(page, mirror)
    score = str(mirror.view["score"])
    assert (mirror.view["ending"], mirror.refusals) == ("stuck", [])
    expect_true_board(page, mirror)
    expect(page.locator(".puzzle-score")).to_have_text(score)
    assert_game_spared_the_gpu(page)

    until(page, lambda: mirror.recorded)
    page.locator("[data-results]").get_by_role("button", name="Restart").click()
    expect(page.locator(".puzzle-grid")).to_have_attribute("data-cells", "." * 81)
    expect(page.locator(".puzzle-best b")).to_have_text(score)
    expect(page.get_by_text("Drag a piece onto the board")).to_be_hidden()


def test_a_level_shows_its_target_and_moves_and_is_won(phone):
    mirror = open_game(phone).mirror
    expect(phone.locator(".puzzle-score span")).to_have_text("of 3 regions")
    expect(phone.locator(".puzzle-aside b")).to_have_text("6")
    win_level(phone, mirror)
    assert mirror.view["ending"] == "won"
    expect(phone.locator(".puzzle-aside b")).to_have_text(str(6 - mirror.view["moves"]))
    expect(phone.locator("[data-results]")).to_be_visible()


def test_a_level_is_won_by_keyboard_alone_and_a_screen_reader_hears_it(desktop):
    mirror = open_game(desktop).mirror
    heard = listen(desktop)

    def press(keys):
        for key in keys.split():
            desktop.keyboard.press(key)

    desktop.get_by_role("button", name="Start again").focus()
    press("1" + " ArrowDown" * 9 + " ArrowLeft" * 9)
    expect(desktop.locator("[data-announcer]")).to_contain_text("row 9, column 1: blocked")
    press("Enter")
    expect(desktop.locator("[data-announcer]")).to_have_text("That piece does not fit there.")
    press("ArrowRight " * 6 + "Enter")
    told = "Placed at row 9, column 7. Cleared row 9. Score 1. Piece 2: "
    until(desktop, lambda: any(words.startswith(told) for words in heard()))
    press("3" + " w" * 9 + " a" * 9 + " s d Space")
    press("Enter" + " ArrowRight" * 9 + " ArrowDown" * 9 + " Enter")
    until(desktop, lambda: mirror.view["over"])
    assert placed(mirror) == [(0, 6, 8), (2, 1, 1), (1, 8, 6)]
    until(desktop, lambda: any(words.endswith("Level complete. Score 3.") for words in heard()))


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_tap_on_a_piece_and_a_tap_on_the_board_place_it(visit, device):
    player = open_game(visit(device))
    for point in player.path(Place(2, 4, 3), lifted=False):
        player.pointer.tap(point)
    assert until(player.page, lambda: placed(player.mirror)) == [(2, 4, 3)]


def test_a_second_finger_is_ignored_and_a_cancelled_touch_loses_no_piece(phone):
    player = open_game(phone)
    finger, (other_piece, elsewhere) = player.pointer, player.path(Place(1, 5, 1))
    player.carry(2, 2, 4)
    finger.press(other_piece, finger=1)
    finger.move(elsewhere, finger=1)
    finger.release(finger=1)
    expect(phone.locator(".puzzle")).to_have_attribute("data-spot", "2,4")
    finger.release()

    player.carry(0, 3, 2)
    expect_aim(phone, "fits")
    finger.cancel()
    expect_aim(phone, "none")
    player.drop(0, 3, 6)
    until(phone, lambda: player.view.moves == 2)
    assert placed(player.mirror) == [(2, 2, 4), (0, 3, 6)]
    assert phone.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_a_pause_in_mid_drag_returns_the_piece(desktop):
    player = open_game(desktop)
    player.carry(0, 3, 2)
    expect_aim(desktop, "fits")
    desktop.get_by_role("button", name="Pause").press("Enter")
    expect_aim(desktop, "none")
    player.pointer.release()
    desktop.get_by_role("dialog").get_by_role("button", name="Resume").click()
    Player(desktop, player.mirror).drop(0, 3, 5)
    assert until(desktop, lambda: placed(player.mirror)) == [(0, 3, 5)]


def test_a_piece_that_fits_nowhere_is_marked(phone):
    player = open_game(phone, "/play/puzzle/?mode=level&level=heavyweights")
    while all(any(rows) for rows in player.view.fits if rows):
        player.play(worst_move, moves=player.view.moves + 1)
    stranded = [rows for rows in player.view.fits if rows and not any(rows)]
    marked = phone.get_by_label(re.compile("fits nowhere"))
    expect(marked).to_have_count(len(stranded))


def test_two_browsers_race_on_the_same_pieces_and_the_first_out_watches(phone, desktop):
    first, second = watch_coarsely(phone), watch_coarsely(desktop)
    start_match(phone, [desktop], "puzzle", "race")
    until(phone, lambda: first.running and second.running)
    assert first.view["hand"] == second.view["hand"]

    play_to_end(phone, first)
    Player(desktop, second).play(worst_move, moves=2)
    expect_true_board(phone, second)
    expect(phone.locator(".puzzle-playable")).to_have_count(0)
    play_to_end(desktop, second)

    until(phone, lambda: first.outcome and second.outcome)
    scores = [standing["score"] for standing in first.outcome["standings"]]
    assert scores == [first.view["score"], second.view["score"]]
    assert first.outcome["places"] == [1 + (score < max(scores)) for score in scores]
    expect_score_on_board(phone, first, scores[0])
    expect_score_on_board(desktop, second, scores[1])
