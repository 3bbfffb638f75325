"""Skill ratings, from quick matches between accounts."""

from typing import Final

from openskill.models import PlackettLuce

from games.players.models import HouseRules, Player
from games.rooms.ports import SeatResult
from games.rules.contract import AnyGame
from leaderboard import boards, standings
from leaderboard.models import Rating, Result

STARTING: Final = 1000
SCALE: Final = 40
_MODEL: Final = PlackettLuce()


def shown_rating(player_id: int, game_id: str) -> int | None:
    ratings = Rating.objects.filter(player_id=player_id, game=game_id)
    return ratings.values_list("shown", flat=True).first()


def rate(game: AnyGame, seats: list[tuple[SeatResult, Result]], rules: HouseRules) -> None:
    """Rate the accounts in a match against each other, as if nobody else had been there."""
    rated = {
        result.player: (seat, result)
        for seat, result in sorted(seats, key=lambda pair: _finish(pair[0]))
        if _is_rated(seat, result.player)
    }
    if len(rated) < 2:
        return
    ratings = [_rating_of(player, game) for player in rated]
    finishes = [_finish(seat) for seat, _ in rated.values()]
    teams = _MODEL.rate(
        [[_MODEL.rating(rating.mu, rating.sigma)] for rating in ratings],
        ranks=[sorted(finishes).index(finish) for finish in finishes],
    )
    board = boards.stored(boards.skill(game))
    for rating, [after], (_, result) in zip(ratings, teams, rated.values(), strict=True):
        # What is shown is the skill that the model is sure of: three deviations under its guess.
        result.rating = STARTING + round(SCALE * after.ordinal())
        result.rating_change = result.rating - rating.shown
        result.save(update_fields=["rating", "rating_change"])
        rating.mu, rating.sigma, rating.shown = after.mu, after.sigma, result.rating
        rating.matches += 1
        rating.changed_at = result.ended_at
        rating.save()
        standings.settle(result.player, board, rules)


def _finish(seat: SeatResult) -> tuple[bool, int]:
    """Whoever left lost to all who stayed."""
    return seat.left, seat.place


def _is_rated(seat: SeatResult, player: Player) -> bool:
    return player.is_active and not player.is_guest and (seat.left or not seat.inhuman)


def _rating_of(player: Player, game: AnyGame) -> Rating:
    known = Rating.objects.filter(player=player, game=game.id).first()
    return known or Rating(
        player=player, game=game.id, mu=_MODEL.mu, sigma=_MODEL.sigma, shown=STARTING
    )
