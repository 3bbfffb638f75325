import msgspec
import pytest

from games.offline.device import Device
from games.offline.messages import Dispatch, Opening
from games.offline.stock import stock_levels
from games.rooms.protocol import Close, encode
from games.rules.registry import all_games
from tests.browser.players.slide import moves_that_win
from tests.mirror import Mirror
from tests.rules.contract_runs import MODES


class Page(Mirror):
    """A page on a clock that the test moves. Pages that share `kept` are one browser."""

    def __init__(self, game="slide", mode=None, level=None, bots=None, kept=None):
        super().__init__()
        self.now, self.closed, self.kept = 1_800_000_000_000, None, {} if kept is None else kept
        self.device = Device(encode(Opening(game, mode, level, bots, self.kept)), lambda: self.now)
        self.hear(self.device.connect())

    def hear(self, data):
        dispatch = msgspec.msgpack.decode(data, type=Dispatch)
        self.kept |= dispatch.keep
        self.closed = self.closed or dispatch.closed
        for message in [self.take(each) for each in dispatch.messages]:
            if isinstance(message, dict) and message["type"] == "ping":
                self.say("pong", nonce=message["nonce"])

    def say(self, kind, **fields):
        self.hear(self.device.hear(encode({"type": kind, **fields})))

    def wait(self, millis):
        until = self.now + millis
        while self.now + self.device.wait() <= until:
            self.now += self.device.wait()
            self.hear(self.device.run())
        self.now = until

    def slide(self, moves):
        for move in moves:
            self.wait(300)
            where = {"match": self.sync["match"], "seq": self.applied + 1, "at": self.time}
            self.say("input", **where, action={"move": move})

    def win(self):
        self.slide(moves_that_win(self.view))
        return self.recorded["verdicts"][0]


@pytest.mark.parametrize(("game", "mode"), MODES, ids=lambda each: each.id)
def test_every_mode_starts_with_bots_in_the_other_seats_and_comes_back_paused(game, mode):
    page = Page(game.id, mode.id, bots="hard")
    page.wait(3300)
    assert page.running
    assert [seat["bot"] for seat in page.sync["seats"]] == [None] + ["hard"] * 3 * (not mode.solo)
    page.say("pause", paused=True)

    again = Page(game.id, mode.id, bots="hard", kept=page.kept)
    if mode.solo:
        assert again.sync["match"] != page.sync["match"], "An untouched run is not kept."
    else:
        assert (again.sync["match"], again.views) == (page.sync["match"], page.views)
        assert again.clock["state"] == "paused"


def test_bots_play():
    page = Page("tower", "race", bots="hard")
    page.wait(9000)
    assert all(view["score"] > 0 for view in page.views[1:])


def test_a_run_survives_a_page_that_goes_without_a_word():
    page = Page()
    page.slide(moves_that_win(page.view)[:1])
    again = Page(kept=page.kept)
    assert (again.sync["match"], again.applied, again.view) == (page.sync["match"], 1, page.view)
    assert again.clock["state"] == "paused"
    again.say("pause", paused=False)
    assert again.win()["new_best"]


def test_a_best_is_kept_for_its_level_alone_and_has_no_rank():
    page = Page()
    verdict = page.win()
    assert (verdict["new_best"], verdict["rank"], verdict["board_url"]) == (True, None, "")
    assert "never rank" in verdict["note"]

    later = Page(kept=page.kept)
    assert later.sync["seats"][0]["best"] == verdict["best"]
    later.wait(5000)
    later.slide(moves_that_win(later.view)[:1])
    later.wait(5000)
    assert later.win() == verdict | {"new_best": False}
    later.say("restart", level=later.sync["level"]["next"])
    assert later.sync["seats"][0]["best"] is None


def test_a_best_from_another_tab_is_not_overwritten_by_a_worse_one():
    slow, quick = Page(), Page()
    best = quick.win()["best"]
    for key, value in quick.kept.items():
        slow.device.learn(key, value)
    slow.slide(moves_that_win(slow.view)[:1])
    slow.wait(5000)
    assert slow.win()["best"] == best


def test_a_run_that_is_restarted_counts_as_it_stood():
    page = Page(mode="sprint")
    page.wait(3000)
    page.slide(moves_that_win(page.view))
    page.say("restart")
    assert page.sync["seats"][0]["best"]["score"] == 1


def test_new_rules_start_afresh(monkeypatch):
    page = Page()
    page.win()
    page.say("restart")
    page.slide(moves_that_win(page.view)[:1])
    monkeypatch.setattr(type(all_games()["slide"]), "version", 999)
    upgraded = Page(kept=page.kept)
    assert (upgraded.applied, upgraded.sync["seats"][0]["best"]) == (0, None)


@pytest.mark.parametrize("damage", ["", "not base64", "AAAA", "é", "{}"])
def test_damaged_storage_is_passed_over(damage):
    page = Page()
    page.win()
    assert Page(kept=dict.fromkeys(page.kept, damage)).win()["new_best"]


@pytest.mark.parametrize(
    ("asked", "words"),
    [({"level": "made-here"}, "needs a connection"), ({"mode": "x" * 200}, "no such game or mode")],
)
def test_what_the_device_lacks_is_explained(asked, words):
    code, reason = Page(**asked).closed
    assert code == Close.NO_ROOM
    assert words in reason


def test_connecting_again_keeps_the_match():
    page = Page(level=list(stock_levels("slide"))[3])
    first = page.sync
    page.hear(page.device.connect())
    assert page.sync is not first
    assert (page.sync["match"], page.closed) == (first["match"], None)
