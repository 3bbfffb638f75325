"""One player's board, and the one move that changes it."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from games.rules.blueprint import Cell
from games.rules.contract import Event, Refused
from games.rules.luck import Stream
from games.rules.puzzle.dealer import HAND, Dealer
from games.rules.puzzle.grid import COLOURS, EMPTY, Geometry, Regions, filled_in, geometry_of, paint
from games.rules.puzzle.level import Level
from games.rules.puzzle.pace import Pace
from games.rules.puzzle.scoring import Goal, worth
from games.rules.puzzle.shapes import SHAPES
from games.rules.units import Seed

Ending: TypeAlias = Literal["stuck", "won", "out of moves", "stopped"]

# A level's board ranks by moves, which is fair only if every run of it gets the same pieces.
LEVEL_SEED: Final[Seed] = "0" * 32


@dataclass(frozen=True, slots=True)
class Place:
    """Put a piece down, with the top left corner of the box around it on this cell."""

    piece: int
    """Its number, so that a move made ahead of an answer can never place some other piece."""
    column: int
    row: int


@dataclass(frozen=True, slots=True)
class Piece:
    number: int
    """Counted from zero in the order dealt, so its place in the hand is `number % 3`."""
    shape: str
    colour: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Placed:
    piece: Piece
    column: int
    row: int
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True, slots=True)
class Cleared:
    piece: int
    regions: Regions
    worth: int
    streak: int
    kind: Literal["cleared"] = "cleared"


@dataclass(frozen=True, slots=True)
class Ended:
    ending: Ending
    kind: Literal["ended"] = "ended"


@dataclass(slots=True)
class Board:
    grid: list[str]
    squares: bool
    dealer: Dealer
    hand: list[Piece | None]
    next_hand: list[Piece]
    goal: Goal | None
    pace: Pace
    score: int = 0
    streak: int = 0
    moves: int = 0
    ending: Ending | None = None

    @property
    def geometry(self) -> Geometry:
        return geometry_of(len(self.grid), self.squares)


def open_board(level: Level | None, seed: Seed, pace: Pace) -> Board:
    goal = Goal(level.goal, level.target, level.move_limit or None) if level else None
    luck = Stream(LEVEL_SEED if level else seed, "pieces")
    level = level or Level()
    dealer = Dealer(luck, list(level.shapes), list(level.sequence))
    hand = _deal(dealer)
    return Board(list(level.grid), level.squares, dealer, [*hand], _deal(dealer), goal, pace)


def place(board: Board, move: Place) -> list[Event]:
    piece = board.hand[move.piece % HAND]
    if piece is None or piece.number != move.piece:
        raise Refused("That piece is not in your hand.")
    geometry, filled = board.geometry, filled_in(board.grid)
    stamp, anchor = geometry.stamps[piece.shape], move.row * geometry.size + move.column
    on_board = 0 <= move.column < geometry.size and 0 <= move.row < geometry.size
    if not (on_board and stamp.fits(filled) >> anchor & 1):
        raise Refused("That piece does not fit there.")

    covered = stamp.cells << anchor
    regions, cleared = geometry.full_regions(filled | covered)
    paint(board.grid, covered, piece.colour)
    paint(board.grid, cleared, EMPTY)
    board.streak = board.streak + 1 if regions else 0
    gain = worth(board.goal, len(piece.cells), regions.bit_count(), board.streak)
    board.score += gain
    board.moves += 1
    board.hand[move.piece % HAND] = None
    if not any(board.hand):
        board.hand, board.next_hand = [*board.next_hand], _deal(board.dealer)

    events: list[Event] = [Placed(piece, move.column, move.row)]
    if regions:
        events.append(Cleared(piece.number, regions, gain, board.streak))
    if ending := _ending_of(board):
        events += end(board, ending)
    return events


def end(board: Board, ending: Ending) -> list[Event]:
    board.ending = ending
    return [Ended(ending)]


def is_stuck(board: Board) -> bool:
    stamps, filled = board.geometry.stamps, filled_in(board.grid)
    return not any(piece and stamps[piece.shape].fits(filled) for piece in board.hand)


def _ending_of(board: Board) -> Ending | None:
    if board.goal and board.score >= board.goal.target:
        return "won"
    if board.goal and board.moves == board.goal.move_limit:
        return "out of moves"
    return "stuck" if is_stuck(board) else None


def _deal(dealer: Dealer) -> list[Piece]:
    first = dealer.hands * HAND
    return [
        Piece(number, shape, COLOURS[number % len(COLOURS)], SHAPES[shape].cells)
        for number, shape in enumerate(dealer.deal(), first)
    ]
