"""The daily challenge: one secret seed for each game and day, and one attempt for each account."""

from datetime import date
from typing import Final

from django.utils.crypto import salted_hmac

from games.players.models import Player
from games.rooms.ports import Prepared, Unavailable
from games.rules.contract import AnyGame
from games.rules.modes import Mode
from games.rules.units import Seed
from leaderboard import periods
from leaderboard.models import Board, DailyAttempt

NAME: Final = "daily"
GUEST_PRACTICE: Final = "This is a practice run. Sign up to take the daily challenge."
USED_PRACTICE: Final = "This is a practice run: you have had today's attempt."


def key(day: date) -> str:
    """A key names its day, so that yesterday's unfinished run is not resumed as today's."""
    return f"{NAME}:{day}"


def day_of(challenge: str | None) -> date | None:
    """The day of a counted attempt, from the key that `prepare` sent with it."""
    name, _, day = (challenge or "").partition(":")
    return date.fromisoformat(day) if name == NAME else None


def prepare(challenge: str, game: AnyGame, mode: Mode, player: Player | None) -> Prepared:
    """Dealing the seed uses up the attempt. Everyone else practises on a fresh seed."""
    day = periods.today()
    if mode.id != game.main_mode:
        raise Unavailable("The daily challenge is not played in that mode.")
    if challenge not in (NAME, key(day)):
        raise Unavailable("That daily challenge has closed. Today's is waiting for you.")
    if player is None or player.is_guest:
        return Prepared(unranked=GUEST_PRACTICE)
    _, first = DailyAttempt.objects.get_or_create(player=player, game=game.id, day=day)
    if not first:
        return Prepared(unranked=USED_PRACTICE)
    return Prepared(seed=_seed(game, day), challenge=key(day))


def has_attempted(player: Player, game_id: str) -> bool:
    return DailyAttempt.objects.filter(player=player, game=game_id, day=periods.today()).exists()


def is_secret(board: Board) -> bool:
    """Whether the board's replays would show today's seed to those who have yet to play it."""
    return board.day is not None and board.day >= periods.today()


def _seed(game: AnyGame, day: date) -> Seed:
    return salted_hmac("daily-seed", f"{game.id}/{day}", algorithm="sha256").hexdigest()[:32]
