import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import listen
from tests.browser.players.merge import Player, play_to_end, win_level, worst_column
from tests.browser.rooms import expect_score_on_board, start_match
from tests.browser.sound import NOTE_VOICES
from tests.browser.watch import until
from tests.browser.webgl import assert_game_spared_the_gpu, probe_webgl, watch_coarsely

# Its board is a 4 in the second column and a 1 on a 3 in the third, and it deals 1, 2, 1, 2.
FIRST_CHAIN = "/play/merge/?mode=level&level=first-chain"

# Counts the sounds that a release starts, and the draws in the display frame that follows it.
WATCH_RELEASE = """
window.releases = [];
let draws = 0;
const count = (owner, name, tally) => {
  const real = owner.prototype[name];
  owner.prototype[name] = function (...given) { tally(); return real.apply(this, given); };
};
count(WebGL2RenderingContext, "drawElementsInstanced", () => draws++);
addEventListener("pointerup", () => { voices.length = draws = 0; }, true);
addEventListener("pointerup", () => {
  const heard = voices.length > 0;
  requestAnimationFrame(() => {
    const holding = document.querySelector(".merge").hasAttribute("data-holding");
    releases.push({ heard, drawn: draws > 0, holding });
  });
});
"""


def open_game(page, address="/play/merge/"):
    mirror = watch_coarsely(page)
    page.goto(address)
    return Player(page, mirror)


def landings(mirror):
    return [
        (event["source"], event["column"]) for event in mirror.events if event["kind"] == "land"
    ]


def release(page, index):
    return until(page, lambda: page.evaluate("index => releases[index]", index))


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_game_is_played_to_its_end_by_dragging_and_restarts_in_one_tap(visit, device):
    page = visit(device)
    probe_webgl(page)
    player = open_game(page)
    mirror = player.mirror
    expect(page.get_by_text("Drag the block down")).to_be_visible()
    play_to_end(page, mirror)
    player.catch_up()
    assert (mirror.view["ending"], mirror.refusals) == ("danger", [])
    expect(page.locator(".merge [data-score]")).to_have_text(str(mirror.view["score"]))
    assert page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    assert_game_spared_the_gpu(page)

    page.locator("[data-results]").get_by_role("button", name="Restart").click()
    until(page, lambda: not mirror.view["over"])
    player.catch_up()
    expect(page.locator(".merge [data-score]")).to_have_text("0")
    expect(page.get_by_text("Drag the block down")).to_be_hidden()


def test_the_keyboard_plays_a_whole_game_and_a_screen_reader_hears_it(desktop):
    player = open_game(desktop, FIRST_CHAIN)
    heard = listen(desktop)
    desktop.get_by_role("button", name="Start again").focus()
    for key in ("ArrowUp", "ArrowRight", "ArrowRight", "Space", "KeyD", "ArrowDown", "Digit1"):
        desktop.keyboard.press(key)
    until(desktop, lambda: player.mirror.view["moves"] == 3)
    assert landings(player.mirror) == [(2, 4), (None, 5), (None, 0)]
    assert player.mirror.view["columns"] == [[2], [4], [3], [], [], [2]]
    player.catch_up()
    assert heard()[:2] == ["Holding 1", "Column 4: empty"]
    assert "1 to column 6, made 2" in " ".join(heard())
    assert heard()[-1].endswith("2 to column 1. Score 70. Now 1, then 2.")

    while not player.mirror.view["over"]:
        key = f"Digit{worst_column(player.mirror.view) + 1}"
        player.until_taken(lambda key=key: desktop.keyboard.press(key))
    expect(desktop.locator("[data-results]")).to_be_visible()
    assert f"Out of moves. Score {player.mirror.view['score']}." in heard()


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_a_block_is_moved_by_choosing_it_and_then_a_column(visit, device):
    page = visit(device)
    player = open_game(page, FIRST_CHAIN)
    for block, column in ((player.top_of(2), 5), (player.loose(), 1)):
        player.pointer.tap(block)
        page.wait_for_selector(".merge[data-holding]")
        player.until_taken(lambda column=column: player.pointer.tap(player.cell(column, 0)))
    player.until_taken(lambda: player.pointer.tap(player.cell(0, 4)))
    assert landings(player.mirror) == [(2, 5), (None, 1), (None, 0)]


def test_an_illegal_drop_or_a_cancelled_touch_returns_the_block(phone):
    phone.add_init_script(NOTE_VOICES + WATCH_RELEASE)
    player = open_game(phone, FIRST_CHAIN)
    above_the_board, its_own_column = player.cell(2, 9.6), player.cell(2, 5)
    drags = (player.loose(), above_the_board), (player.top_of(2), its_own_column)
    for index, drag in enumerate(drags):
        player.pointer.drag(*drag)
        assert release(phone, index) == {"heard": True, "drawn": True, "holding": False}
    player.pointer.carry(player.loose(), player.cell(0, 3))
    phone.wait_for_selector(".merge[data-holding]")
    player.pointer.cancel()
    phone.wait_for_selector(".merge:not([data-holding])")

    player.drag(5)
    assert landings(player.mirror) == [(None, 5)]
    assert player.mirror.view["columns"] == [[], [4], [3, 1], [], [], [1]]
    assert player.mirror.refusals == []


def test_neither_a_resting_thumb_nor_a_second_finger_disturbs_a_drag(phone):
    player = open_game(phone, FIRST_CHAIN)
    hand = player.pointer
    hand.press(player.cell(0, -1), finger=1)
    hand.carry(player.loose(), player.cell(4, 3))
    hand.press(player.top_of(2), finger=2)
    hand.move(player.cell(0, 5), finger=2)
    hand.release(finger=2)
    player.until_taken(hand.release)
    hand.release(finger=1)
    assert landings(player.mirror) == [(None, 4)]
    assert phone.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_fast_play_on_a_slow_connection_is_felt_at_once_and_loses_no_move(phone, laggy):
    phone.add_init_script(NOTE_VOICES + WATCH_RELEASE)
    player = open_game(phone, f"{laggy(200, 0)}/play/merge/")
    for column in range(4):
        player.pointer.drag(player.loose(), player.cell(column, 6))
    assert release(phone, 3) == {"heard": True, "drawn": True, "holding": False}
    phone.keyboard.type("561234")
    until(phone, lambda: player.mirror.view["moves"] == 10)
    assert landings(player.mirror) == [(None, column % 6) for column in range(10)]
    player.catch_up()
    expect(phone.locator(".merge [data-score]")).to_have_text(str(player.mirror.view["score"]))


def test_the_board_corrects_itself_when_a_chain_takes_the_block_that_was_moved(desktop):
    player = open_game(desktop, FIRST_CHAIN)
    # All in one task, so that the second move is surely made before the first is answered.
    desktop.evaluate("""() => {
      for (const code of ["Digit3", "ArrowUp", "Digit6"]) {
        dispatchEvent(new KeyboardEvent("keydown", { code }));
      }
    }""")
    until(desktop, lambda: player.mirror.refusals)
    player.catch_up()
    assert player.shown() == [[], [4], [3, 2], [], [], []]
    player.drag(2)
    assert player.mirror.view["ending"] == "won"


def test_a_level_shows_its_target_and_moves_left_and_can_be_won(phone):
    player = open_game(phone, FIRST_CHAIN)
    expect(phone.locator(".merge-aim")).to_have_text("Make 5")
    expect(phone.locator(".merge-moves")).to_have_text("Moves left 8")
    win_level(phone, player.mirror)
    expect(phone.locator(".merge-banner")).to_have_text("Level complete")
    expect(phone.locator(".merge-moves")).to_have_text("Moves left 6")


def test_two_browsers_race_on_the_same_blocks_and_the_last_standing_wins(desktop, phone):
    winner, loser = watch_coarsely(desktop), watch_coarsely(phone)
    start_match(desktop, [phone], "merge")
    assert winner.view["columns"] == loser.view["columns"]
    Player(desktop, winner).drag(0)
    play_to_end(phone, loser)
    until(desktop, lambda: winner.outcome)
    assert winner.views[loser.sync["seat"]]["columns"] == loser.view["columns"]
    assert winner.outcome["places"][winner.sync["seat"]] == 1
    assert winner.outcome["places"][loser.sync["seat"]] == 2
    expect_score_on_board(desktop, winner, winner.view["score"])
    expect_score_on_board(phone, loser, loser.view["score"])
