"""What a profile tells of a player."""

from dataclasses import dataclass
from typing import Final

from games.players.models import Player
from games.rules.contract import AnyGame
from games.rules.registry import all_games
from leaderboard import boards, periods, standings
from leaderboard.models import Entry, Rating, Result
from leaderboard.ranks import rank_index

RECENT: Final = 15
CHARTED: Final = 60


@dataclass(frozen=True, slots=True)
class Place:
    entry: Entry
    rank: int


@dataclass(frozen=True, slots=True)
class GameRecord:
    game: AnyGame
    main: Place | None
    rating: Rating | None
    rating_history: list[int]
    """The rating before the first of the latest rated matches, and after each."""


@dataclass(frozen=True, slots=True)
class Career:
    overall: Place | None
    games: list[GameRecord]
    other_bests: list[Result]
    recent: list[Result]


def career_of(player: Player) -> Career:
    overall = standings.overall_board()
    held = player.entries.filter(ladder__period=periods.ALL_TIME.key, ladder__board__day=None)
    entries = {e.ladder.board.key: e for e in held.select_related("ladder__board", "result")}
    ratings = {rating.game: rating for rating in player.ratings.all()}
    games = [
        GameRecord(
            game,
            _place(entries.pop(boards.main(game).key, None)),
            ratings.get(game.id),
            _rating_history(player, game) if game.id in ratings else [],
        )
        for game in all_games().values()
    ]
    results = player.results.select_related("board", "match")
    others = results.filter(pk__in=[entry.result_id for entry in entries.values()])
    return Career(
        _place(entries.get(overall.key)),
        games,
        list(others.order_by("board__title")),
        list(results.order_by("-ended_at")[:RECENT]),
    )


def _place(entry: Entry | None) -> Place | None:
    return Place(entry, rank_index().rank(entry.ladder, entry)) if entry else None


def _rating_history(player: Player, game: AnyGame) -> list[int]:
    rated = player.results.filter(board__game=game.id, rating__isnull=False).order_by("-ended_at")
    latest = list(rated.values_list("rating", "rating_change")[:CHARTED])[::-1]
    after = [rating or 0 for rating, _ in latest]
    return [after[0] - (latest[0][1] or 0), *after] if latest else []
