"""Plays Block Puzzle by real drags."""

import msgspec

from games.rules.luck import Stream
from games.rules.puzzle.board import Place
from games.rules.puzzle.game import GAME
from games.rules.puzzle.grid import bits_of, filled_in, geometry_of
from games.rules.puzzle.view import View
from tests.browser.gestures import pointer_for
from tests.browser.watch import until

# In cells of the full-size board: the room that the game leaves between a finger and its piece.
FINGER_GAP = 1.2


class Player:
    def __init__(self, page, mirror):
        self.page, self.mirror, self.pointer = page, mirror, pointer_for(page)
        until(page, lambda: mirror.running)
        # The board is a speck until the stage has measured its host.
        grid = page.locator(".puzzle-playable .puzzle-grid")
        until(page, lambda: (box := grid.bounding_box()) and box["width"] > 100)

    @property
    def view(self):
        return msgspec.convert(self.mirror.view, View)

    def slot(self, number):
        return self.page.locator(f'.puzzle-slot[data-piece="{number}"]')

    def path(self, move, *, lifted=True):
        """Where to press and where to let go."""
        view = self.view
        piece = next(p for p in view.hand + view.next_hand if p and p.number == move.piece)
        width, height = (max(along) + 1 for along in zip(*piece.cells, strict=True))
        slot = self.slot(move.piece).bounding_box()
        grid = self.page.locator(".puzzle-grid").bounding_box()
        cell = grid["width"] / len(view.grid)
        x = grid["x"] + (move.column + width / 2) * cell
        y = grid["y"] + (move.row + height / 2) * cell
        if self.pointer.by_touch and lifted:
            y += height / 2 * cell + FINGER_GAP * grid["width"] / 9
        return (slot["x"] + slot["width"] / 2, slot["y"] + slot["height"] / 2), (x, y)

    def carry(self, *move):
        self.pointer.carry(*self.path(Place(*move)))

    def drop(self, *move):
        self.carry(*move)
        self.pointer.release()

    def play(self, choose, moves=None):
        """Plays until the board is over, or has had this many moves."""
        while not (view := self.view).over and view.moves != moves:
            move = choose(view)
            self.drop(move.piece, move.column, move.row)
            until(self.page, lambda: self.view.moves > view.moves or self.view.over)


def best_move(view):
    bot = GAME.bot("hard", 0, Stream("0" * 32, "bot"))
    while not (move := bot.think(view, 0).action):
        pass
    return move


def worst_move(view):
    """The move that clears nothing and leaves the least room for large pieces."""
    geometry = geometry_of(len(view.grid), squares=True)
    large = [stamp for stamp in geometry.stamps.values() if len(stamp.offsets) > 3]
    filled = filled_in(view.grid)

    def merit(option):
        piece, anchor = option
        after = filled | geometry.stamps[piece.shape].cells << anchor
        return geometry.full_regions(after)[0], sum(
            stamp.fits(after).bit_count() for stamp in large
        )

    options = [
        (piece, anchor)
        for piece in view.hand
        if piece
        for anchor in bits_of(geometry.stamps[piece.shape].fits(filled))
    ]
    piece, anchor = min(options, key=merit)
    return Place(piece.number, *geometry.cell(anchor))


def play_to_end(page, mirror):
    Player(page, mirror).play(worst_move)


def win_level(page, mirror):
    Player(page, mirror).play(best_move)
