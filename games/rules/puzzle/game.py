"""Block Puzzle's modes, and its side of the contract."""

from games.rules.blueprint import Flaw, Report
from games.rules.bots import Bot, Skill
from games.rules.contract import Events, Game, Setup, Timing
from games.rules.luck import Stream
from games.rules.modes import MOVES, SOLO, TIME, TOGETHER, Measure, Mode, Standing
from games.rules.puzzle.board import (
    LEVEL_SEED,
    Board,
    Cleared,
    Ended,
    Place,
    Placed,
    end,
    is_stuck,
    open_board,
    place,
)
from games.rules.puzzle.bots import STYLES, FirstFitBot, PlanningBot
from games.rules.puzzle.grid import bits_of, filled_in
from games.rules.puzzle.level import BLUEPRINT, Level
from games.rules.puzzle.pace import Pace
from games.rules.puzzle.view import View, view_of
from games.rules.units import MINUTE, Millis, Seat

POINTS = Measure("Points")


class BlockPuzzle(Game[Level, Board, Place, View]):
    id = "puzzle"
    title = "Block Puzzle"
    tagline = "Fit the pieces. Clear rows, columns and squares."
    position = 3
    version = 1
    main_mode = "endless"
    modes = (
        Mode(
            id="endless",
            name="Endless",
            summary="Take your time, and play until no piece fits.",
            seats=SOLO,
            limit=360 * MINUTE,
            score=POINTS,
        ),
        Mode(
            id="race",
            name="Race",
            summary="Everyone gets the same pieces. The best score in three minutes wins.",
            seats=TOGETHER,
            limit=3 * MINUTE,
            score=POINTS,
            against_clock=True,
            in_party=True,
        ),
        Mode(
            id="level",
            name="Levels",
            summary="Reach the target in as few moves as you can.",
            seats=SOLO,
            limit=60 * MINUTE,
            score=MOVES,
            tiebreak=TIME,
            uses_level=True,
            must_win=True,
        ),
        Mode(
            id="level-race",
            name="Level race",
            summary="One level for everyone. The fewest moves win, and then the quickest.",
            seats=TOGETHER,
            limit=3 * MINUTE,
            score=MOVES,
            tiebreak=TIME,
            uses_level=True,
            must_win=True,
            against_clock=True,
        ),
    )
    blueprint = BLUEPRINT

    level_type = Level
    state_type = Board
    action_type = Place
    view_type = View
    event_types = (Placed, Cleared, Ended)

    def start(self, setup: Setup[Level]) -> Board:
        return open_board(setup.level, setup.seed, Pace(began=None if setup.mode.solo else 0))

    def act(self, state: Board, seat: Seat, action: Place, timing: Timing) -> Events:
        events = place(state, action)
        state.pace.note_move(state.moves, timing.now)
        return events

    def stop(self, state: Board, now: Millis) -> Events:
        return end(state, "stopped")

    def is_over(self, state: Board) -> bool:
        return state.ending is not None

    def view(self, state: Board) -> View:
        return view_of(state)

    def standing(self, state: Board, seat: Seat) -> Standing:
        if state.goal:
            return Standing(state.moves, state.pace.taken, won=state.ending == "won")
        return Standing(state.score)

    def bot(self, skill: Skill, seat: Seat, luck: Stream) -> Bot[View, Place]:
        return FirstFitBot() if skill == "baseline" else PlanningBot(STYLES[skill], luck)

    def check(self, level: Level) -> Report:
        board = open_board(level, LEVEL_SEED, Pace())
        flaws = []
        _, full = board.geometry.full_regions(filled_in(board.grid))
        if full:
            cells = tuple(map(board.geometry.cell, bits_of(full)))
            flaws.append(Flaw("A row, column or square is full already. Leave it a gap.", cells))
        if is_stuck(board):
            setting = "sequence" if level.sequence else "shapes"
            flaws.append(Flaw("None of the first three pieces fits on the board.", setting=setting))
        return Report(flaws=flaws)

    def is_inhuman(self, state: Board, seat: Seat) -> bool:
        return state.pace.inhuman


GAME = BlockPuzzle()
