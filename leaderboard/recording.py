"""Stores a finished match, once. Nothing else makes a result."""

from datetime import UTC, datetime, timedelta
from typing import Final

from django.db import transaction

from games import statements
from games.levels import catalogue, playtest
from games.players.identity import resolve
from games.players.models import HouseRules
from games.rooms.ports import Ending, SeatResult
from games.rooms.protocol import Verdict
from games.rooms.replay import FORMAT
from games.rules.contract import AnyGame
from games.rules.modes import Mode
from games.rules.registry import all_games
from leaderboard import boards, daily, periods, ratings, sharing, standings
from leaderboard.models import Board, Match, Replay, Result
from leaderboard.preparing import personal_best
from leaderboard.verdicts import verdict_on

REPLAYS_LAST: Final = timedelta(days=30)
_FIND_MATCH: Final = "SELECT id FROM leaderboard_match WHERE id = %(match)s"


def record(ending: Ending, replay: bytes) -> list[Verdict]:
    if ending.challenge and ending.challenge.startswith(playtest.PREFIX):
        playtest.note_ending(ending.challenge, any(seat.standing.won for seat in ending.seats))
        return []
    game = all_games().get(ending.game)
    mode = game.mode(ending.mode) if game else None
    if game is None or mode is None:
        # An upgrade took the mode away, and with it the meaning of the score.
        return []
    with transaction.atomic():
        rules = HouseRules.lock()
        if statements.fetch(_FIND_MATCH, match=ending.match):
            results = list(Result.objects.filter(match_id=ending.match).order_by("seat"))
        else:
            results = _store(ending, replay, game, mode, rules)
    return [verdict_on(result, rules, ending.seats[result.seat].left) for result in results]


def _store(
    ending: Ending, replay: bytes, game: AnyGame, mode: Mode, rules: HouseRules
) -> list[Result]:
    players = resolve(seat.player for seat in ending.seats if not seat.bot)
    if not players:
        return []
    match = Match(
        id=ending.match,
        board=boards.stored(_board_of(ending, game, mode)),
        level_revision=ending.revision,
        room=ending.room,
        seats=len(ending.seats),
        seed=ending.seed,
        duration=ending.duration,
        ended_at=datetime.fromtimestamp(ending.ended_at, UTC),
    )
    statements.insert(match)
    unranked = _why_unranked(ending, game, match)
    stored, is_kept = [], False
    for number, seat in enumerate(ending.seats):
        if player := players.get(seat.player):
            result = Result(match=match, seat=number, player=player, board=match.board)
            _judge(result, seat, mode, unranked)
            statements.insert(result)
            stored.append((seat, result))
            is_kept |= result.new_best or result.status == Result.Status.HELD
            if result.status == Result.Status.RANKED:
                is_kept |= standings.enter(result, rules)
            if ending.revision:
                catalogue.note_play(ending.revision, seat.standing.won)
    if ending.room == "quick" and not ending.unranked:
        ratings.rate(game, stored, rules)
    expiry = None if is_kept else match.ended_at + REPLAYS_LAST
    # By id, since a replay and a match that hold each other outlast their use.
    statements.insert(Replay(match_id=match.pk, format=FORMAT, data=replay, expires_at=expiry))
    return [result for _, result in stored]


def _board_of(ending: Ending, game: AnyGame, mode: Mode) -> Board:
    if day := daily.day_of(ending.challenge):
        return boards.daily(game, day, ending.rules_version)
    level = catalogue.at_revision(ending.revision) if ending.revision else None
    return boards.for_mode(game, mode, level, ending.rules_version)


def _why_unranked(ending: Ending, game: AnyGame, match: Match) -> str | None:
    """What keeps every seat of a match off its board."""
    if ending.unranked:
        return ending.unranked
    if match.board.day:
        late = match.ended_at >= periods.midnight(match.board.day + timedelta(days=1))
        return "The daily challenge closed before this run ended." if late else None
    if ending.challenge:
        return sharing.UNRANKED
    if game.shared_board and any(seat.bot for seat in ending.seats):
        return "Points won against a room's bots do not rank."
    return None


def _judge(result: Result, seat: SeatResult, mode: Mode, unranked: str | None) -> None:
    standing = seat.standing
    result.score, result.tiebreak, result.won = standing.score, standing.tiebreak, standing.won
    result.merit, result.place = mode.merit(standing), seat.place
    result.ended_at = result.match.ended_at
    if not unranked and not mode.counts(standing):
        unranked = (
            "Only a win goes on this board." if mode.must_win else "Score to get on the board."
        )
    if unranked:
        result.status, result.note = Result.Status.UNRANKED, unranked[:250]
    elif seat.inhuman:
        result.status = Result.Status.HELD
    else:
        result.status = Result.Status.RANKED
        best = personal_best(result.player_id, result.board)
        result.new_best = best is None or result.merit > mode.merit(best)
