"""What a room needs before a match: its level, its seed if that is set, and the players' bests."""

from typing import Final

from msgspec.structs import replace

from games import statements
from games.levels import catalogue, playtest
from games.levels.catalogue import NoSuchLevel, PlayableLevel
from games.players.identity import resolve
from games.rooms.ports import Prepared, Unavailable
from games.rooms.protocol import Choice, LevelInfo, PlayerId
from games.rules.contract import AnyGame
from games.rules.modes import Mode, Standing
from games.rules.registry import all_games
from leaderboard import boards, daily, sharing
from leaderboard.models import Board

_BEST: Final = """
    SELECT score, tiebreak, won FROM leaderboard_result
    WHERE player_id = %(player)s AND status = 'ranked'
      AND board_id = (SELECT id FROM leaderboard_board WHERE key = %(board)s)
    ORDER BY merit DESC LIMIT 1"""


def prepare(choice: Choice, players: list[PlayerId]) -> Prepared:
    game = all_games()[choice.game]
    mode = next(mode for mode in game.modes if mode.id == choice.mode)
    challenge = choice.challenge or ""
    try:
        if challenge.startswith(playtest.PREFIX):
            return _play_test(challenge, game, mode)
        if challenge.startswith(sharing.PREFIX):
            return _shared_run(choice, game, mode, players)
        if challenge.startswith(daily.NAME):
            return daily.prepare(challenge, game, mode, next(iter(resolve(players).values()), None))
        if challenge:
            raise Unavailable("There is no such challenge.")
        return _ordinary(choice, game, mode, players)
    except NoSuchLevel as missing:
        raise Unavailable(str(missing)) from missing


def personal_best(player_id: int, board: Board) -> Standing | None:
    """It counts even while the player is kept off the boards, as a guest may be."""
    found = statements.fetch(_BEST, player=player_id, board=board.key)
    return Standing(*found[0]) if found else None


def _ordinary(choice: Choice, game: AnyGame, mode: Mode, players: list[PlayerId]) -> Prepared:
    level = catalogue.find(game.id, choice.level) if mode.uses_level else None
    board = boards.for_mode(game, mode, level)
    bests = {player: best for player in players if (best := personal_best(player, board))}
    return replace(_on_level(level), bests=bests)


def _play_test(challenge: str, game: AnyGame, mode: Mode) -> Prepared:
    draft = playtest.draft_for(challenge)
    if draft.game != game.id or not mode.uses_level:
        raise Unavailable("This play-test is for another game or mode.")
    return replace(_on_level(draft), challenge=challenge, unranked="A play-test never ranks.")


def _shared_run(choice: Choice, game: AnyGame, mode: Mode, players: list[PlayerId]) -> Prepared:
    run = sharing.shared_run((choice.challenge or "").removeprefix(sharing.PREFIX))
    if run is None or (run.board.game, run.board.mode) != (game.id, mode.id):
        raise Unavailable("That run is no longer open to challengers.")
    revision = run.match.level_revision
    level = catalogue.at_revision(revision) if revision else None
    if level and choice.level not in (None, level.slug):
        # The challenger has gone on to the next level, which is an ordinary run.
        return _ordinary(choice, game, mode, players)
    return replace(
        _on_level(level),
        seed=run.match.seed,
        challenge=choice.challenge,
        unranked=sharing.UNRANKED,
        ghost=sharing.ghost_url(run),
    )


def _on_level(level: PlayableLevel | None) -> Prepared:
    if level is None:
        return Prepared()
    info = LevelInfo(
        level.slug, level.name, level.pack, level.pack_name, level.number, level.count, level.next
    )
    return Prepared(level=level.content, level_info=info, revision=level.revision)
