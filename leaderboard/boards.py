"""Which board a run belongs on. Each function describes a board that may have no row yet."""

from dataclasses import asdict
from datetime import date
from typing import Final

from games import statements
from games.levels import catalogue
from games.levels.catalogue import PlayableLevel
from games.rules.contract import AnyGame
from games.rules.modes import Measure, Mode
from games.rules.registry import all_games
from leaderboard.models import Board

OVERALL: Final = "overall"


def for_mode(
    game: AnyGame, mode: Mode, level: PlayableLevel | None = None, version: int | None = None
) -> Board:
    version = game.version if version is None else version
    board = Board(
        key=_key(game.id, mode.id, version),
        kind=Board.Kind.SCORES,
        game=game.id,
        mode=mode.id,
        rules_version=version,
        title=f"{game.title} · {mode.name}",
        measures=[asdict(measure) for measure in (mode.score, mode.tiebreak) if measure],
    )
    if level:
        board.key += f"/r{level.board_revision}"
        board.title += f" · {level.name}"
        board.level, board.level_revision = level.slug, level.board_revision
    return board


def main_mode(game: AnyGame) -> Mode:
    return next(mode for mode in game.modes if mode.id == game.main_mode)


def main(game: AnyGame) -> Board:
    return for_mode(game, main_mode(game))


def main_keys() -> list[str]:
    return [_key(game.id, game.main_mode, game.version) for game in all_games().values()]


def daily(game: AnyGame, day: date, version: int | None = None) -> Board:
    board = for_mode(game, main_mode(game), version=version)
    board.key += f"/{day}"
    board.kind, board.day = Board.Kind.DAILY, day
    board.title = f"{game.title} · Daily challenge, {day.day} {day:%B %Y}"
    return board


def skill(game: AnyGame) -> Board:
    return Board(
        key=f"skill:{game.id}",
        kind=Board.Kind.SKILL,
        game=game.id,
        title=f"{game.title} · Skill rating",
        measures=[asdict(Measure("Rating"))],
    )


def overall() -> Board:
    return Board(
        key=OVERALL,
        kind=Board.Kind.OVERALL,
        title="Overall",
        measures=[asdict(Measure("Points"))],
    )


def row_of(key: str) -> Board | None:
    return next(iter(statements.load(Board, "key = %(key)s", key=key)), None)


def stored(board: Board) -> Board:
    """The board's row, made if need be. It follows a level's or a mode's new name."""
    row = row_of(board.key)
    if row is None:
        board.save()
        return board
    if (row.title, row.level) != (board.title, board.level):
        row.title, row.level = board.title, board.level
        row.save(update_fields=["title", "level"])
    return row


def retired(game: AnyGame) -> list[Board]:
    """The game's boards that a change of rules or of a level has closed, newest first."""
    levels = [level for pack in catalogue.packs(game.id) for level in pack.levels]
    open_keys = {
        for_mode(game, mode, level).key
        for mode in game.modes
        for level in (levels if mode.uses_level else [None])
    }
    known = Board.objects.filter(game=game.id, kind=Board.Kind.SCORES).order_by("-opened_at")
    return [board for board in known if board.key not in open_keys]


def _key(game_id: str, mode_id: str, version: int) -> str:
    return f"{game_id}/{mode_id}/v{version}"
