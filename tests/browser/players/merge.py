"""Plays Blocky Merge by real drags."""

import re

import msgspec

from games.rules.luck import Stream
from games.rules.merge.game import GAME
from games.rules.merge.view import View
from tests.browser.gestures import pointer_for
from tests.browser.watch import until

LOOSE_ROW = 8.2


class Player:
    def __init__(self, page, mirror):
        self.page, self.mirror, self.pointer = page, mirror, pointer_for(page)
        until(page, lambda: mirror.view and mirror.clock["state"] == "running")
        page.wait_for_selector("[data-clock=running] .merge[data-settled]")
        self.catch_up()
        self._well = page.locator(".merge-well").bounding_box()

    def cell(self, column, row):
        well = self._well
        side = well["width"] / 6
        return well["x"] + (column + 0.5) * side, well["y"] + well["height"] - (row + 0.5) * side

    def loose(self):
        return self.cell(2.5, LOOSE_ROW)

    def top_of(self, column):
        return self.cell(column, len(self.mirror.view["columns"][column]) - 1)

    def shown(self):
        """The columns that the page describes to a screen reader."""
        label = self.page.locator(".merge-well").get_attribute("aria-label") or ""
        return [
            [0 if word == "gap" else int(word) for word in words.split() if word != "empty"]
            for words in re.findall(r": ([^.]+)\.", label)
        ]

    def catch_up(self):
        """Wait until the page has played every step, and shows the server's board."""
        settled = self.page.locator(".merge[data-settled]")
        until(self.page, lambda: self.shown() == self.mirror.view["columns"] and settled.count())

    def drag(self, column, source=None):
        """Make a move, and wait for the server to take it."""
        if source is not None:
            self.catch_up()
        start = self.loose() if source is None else self.top_of(source)
        self.until_taken(lambda: self.pointer.drag(start, self.cell(column, 6)))

    def until_taken(self, gesture):
        mirror = self.mirror
        moves = mirror.view["moves"]
        gesture()
        until(self.page, lambda: mirror.view["moves"] > moves or mirror.view["over"])


def worst_column(view):
    """The tallest column in which the loose block would not merge."""
    return max(range(6), key=lambda x: (x not in view["merges"], len(view["columns"][x])))


def best_move(view):
    bot, seen = GAME.bot("hard", 0, Stream("0" * 32, "player")), msgspec.convert(view, View)
    while (move := bot.think(seen, seen.meter.at).action) is None:
        pass
    return move


def play_to_end(page, mirror):
    player = Player(page, mirror)
    while not mirror.view["over"]:
        player.drag(worst_column(mirror.view))


def win_level(page, mirror):
    player = Player(page, mirror)
    while not mirror.view["over"]:
        move = best_move(mirror.view)
        player.drag(move.column, move.source)
