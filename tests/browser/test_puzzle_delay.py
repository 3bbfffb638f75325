"""What a Block Puzzle player sees, hears and feels before the server has answered."""

import msgspec
from playwright.sync_api import expect

from tests.browser.sound import NOTE_VOICES
from tests.browser.test_puzzle import expect_aim, expect_true_board, open_game, placed
from tests.browser.watch import until

KEEP_IT_GOING = "/play/puzzle/?mode=level&level=keep-it-going"
# The first two clear rows 0 and 2, the third lands where row 2 was, and the rest are a new hand.
FAST_MOVES = [(0, 5, 0), (1, 0, 2), (2, 4, 2), (3, 2, 6), (5, 0, 0)]

NOTE_FEEDBACK = """
    localStorage.setItem("blockyard.music", "off");
    window.felt = [];
    navigator.vibrate = (pattern) => felt.push(pattern);
"""


class HeldMoves:
    """Keeps a page's moves from the server until `deliver`, however slow the machine is."""

    def __init__(self, page):
        self.inputs = []
        page.route_web_socket("**/ws/solo/**", self._connect)

    def _connect(self, socket):
        self._server = socket.connect_to_server()
        socket.on_message(self._take)

    def _take(self, data):
        message = msgspec.msgpack.decode(data)
        if message["type"] == "input":
            self.inputs.append(message)
        else:
            self._server.send(data)

    def deliver(self):
        while self.inputs:
            self._server.send(msgspec.msgpack.encode(self.inputs.pop(0)))


def take_heard(page):
    return page.evaluate("voices.splice(0)")


def test_fast_play_at_200_ms_of_round_trip_loses_no_move(phone, laggy):
    player = open_game(phone, laggy(200, 0) + KEEP_IT_GOING)
    for move in FAST_MOVES:
        player.drop(*move)
    until(phone, lambda: player.view.moves == len(FAST_MOVES))
    assert (placed(player.mirror), player.mirror.refusals) == (FAST_MOVES, [])
    expect_true_board(phone, player.mirror)


def test_five_drops_show_before_any_answer_and_each_clear_is_felt_once(phone):
    phone.add_init_script(NOTE_VOICES + NOTE_FEEDBACK)
    held = HeldMoves(phone)
    player = open_game(phone, KEEP_IT_GOING)
    player.carry(*FAST_MOVES[0])
    expect_aim(phone, "fits")
    assert take_heard(phone) == ["sine", "noise"]
    player.pointer.release()
    until(phone, lambda: held.inputs)
    assert phone.locator(".puzzle-grid").get_attribute("data-cells").startswith("." * 18)
    assert phone.evaluate("felt") == [10, [30, 50, 30]]
    assert take_heard(phone)[:4] == ["sine", "triangle", "noise", "sine"]

    for move in FAST_MOVES[1:]:
        player.drop(*move)
    until(phone, lambda: len(held.inputs) == len(FAST_MOVES))
    assert phone.locator(".puzzle-grid").get_attribute("data-cells").startswith("OO.......OO")
    assert player.view.moves == 0

    held.deliver()
    until(phone, lambda: player.view.moves == len(FAST_MOVES))
    assert (placed(player.mirror), player.mirror.refusals) == (FAST_MOVES, [])
    expect_true_board(phone, player.mirror)
    felt = phone.evaluate("felt")
    assert (felt.count(10), felt.count([30, 50, 30])) == (5, 3)


def test_an_illegal_drop_returns_the_piece_with_a_buzz_and_sends_nothing(desktop):
    desktop.add_init_script(NOTE_VOICES + NOTE_FEEDBACK)
    player = open_game(desktop)
    player.carry(2, 0, 0)
    expect_aim(desktop, "blocked")
    take_heard(desktop)
    player.pointer.release()
    expect_aim(desktop, "none")
    assert take_heard(desktop) == ["sawtooth", "sawtooth"]

    player.drop(2, 4, 4)
    assert until(desktop, lambda: placed(player.mirror)) == [(2, 4, 4)]
    assert sum(message["type"] == "input" for message in player.mirror.sent) == 1


def test_a_drop_that_the_server_refuses_is_taken_back(desktop):
    desktop.add_init_script(NOTE_VOICES + NOTE_FEEDBACK)
    held = HeldMoves(desktop)
    player = open_game(desktop)
    for move in [(0, 3, 3), (1, 0, 4), (2, 3, 3)]:
        player.drop(*move)
    until(desktop, lambda: len(held.inputs) == 3)
    expect(player.slot(2)).to_have_count(0)
    take_heard(desktop)

    held.deliver()
    until(desktop, lambda: player.mirror.refusals)
    expect(player.slot(2)).to_have_count(1)
    expect_true_board(desktop, player.mirror)
    assert placed(player.mirror) == [(0, 3, 3), (1, 0, 4)]
    assert take_heard(desktop) == ["sawtooth", "sawtooth"]
