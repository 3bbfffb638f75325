"""Players, and finished matches as a room would hand them over."""

import gzip
import secrets

from django.utils import timezone

from config.site import DjangoSite
from games.players.models import Player
from games.rooms.ports import Ending, SeatResult
from games.rules.modes import Standing
from games.rules.registry import all_games
from leaderboard import boards, periods, tables
from leaderboard.models import Result

site = DjangoSite()
PASSWORD = "a long password"
REPLAY = gzip.compress(b"\x80")


def account(name, **fields):
    return Player.objects.create_user(name, password=PASSWORD, **fields)


def guest(name):
    return Player.objects.create_user(name, is_guest=True)


def seat(player, score, tiebreak=0, *, won=False, place=1, left=False, inhuman=False):
    """With no player, a bot's."""
    return SeatResult(
        player=player.pk if player else -1,
        name=player.name if player else "Bot",
        bot=None if player else "easy",
        standing=Standing(score, tiebreak, won),
        place=place,
        left=left,
        inhuman=inhuman,
    )


def ending(*seats, game="tower", at=None, **fields):
    rules = all_games()[game]
    usual = {
        "match": secrets.token_hex(8),
        "game": game,
        "mode": rules.main_mode if len(seats) == 1 else rules.first_mode(solo=False).id,
        "rules_version": rules.version,
        "revision": None,
        "challenge": None,
        "room": "solo" if len(seats) == 1 else "friends",
        "seed": secrets.token_hex(16),
        "duration": 30_000,
        "ended_at": (at or timezone.now()).timestamp(),
        "unranked": None,
        "seats": list(seats),
    }
    return Ending(**usual | fields)


def finish(*seats, **fields):
    return site.record(ending(*seats, **fields), REPLAY)


def play(player, score, *, inhuman=False, **fields):
    """Record a solo run, and give its result."""
    over = ending(seat(player, score, inhuman=inhuman), **fields)
    site.record(over, REPLAY)
    return Result.objects.get(match_id=over.match)


def main_board(game="tower"):
    return boards.main(all_games()[game])


def standing_on(board=None, period="all"):
    """The names and scores on a board's first page."""
    [chosen] = (each for each in periods.current() if each.id == period)
    return [(row.name, row.score) for row in tables.read(board or main_board(), chosen).rows]
