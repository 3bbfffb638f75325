"""Everything kept about a player: to hand over, or to wipe."""

import gzip
from io import BytesIO
from typing import Any, Final

import msgpack
from django.db.models import Exists, F, OuterRef

from games.players import friends
from games.players.models import Player, PlayerReport
from leaderboard.models import Match, Replay, Result, ScoreReport

NOBODY: Final = "A former player"


def export(player: Player) -> dict[str, Any]:
    """Seeds are left out, since one of them may be today's."""
    circle = friends.circle_of(player)
    results = player.results.order_by("ended_at").values(
        *("match", "seat", "ended_at", "score", "tiebreak", "won", "place", "status", "rating"),
        game=F("board__game"),
        mode=F("board__mode"),
        level=F("board__level"),
        daily=F("board__day"),
        duration=F("match__duration"),
    )
    return {
        "player": {
            "id": player.pk,
            "name": player.name,
            "guest": player.is_guest,
            "email": player.email,
            "joined": player.date_joined,
            "last_seen": player.last_seen,
        },
        "friends": [friend.name for friend in circle.friends],
        "friend_requests_sent": [other.name for other in circle.asked],
        "friend_requests_received": [other.name for other in circle.asking],
        "ratings": list(player.ratings.values("game", "shown", "mu", "sigma", "matches")),
        "results": list(results),
        "scores_reported": list(
            ScoreReport.objects.filter(reporter=player).values("reason", "made_at")
        ),
        "players_reported": list(
            PlayerReport.objects.filter(reporter=player).values("room", "made_at")
        ),
    }


def erase_traces(player: Player) -> None:
    """Delete the matches that only this player was in, and take their name out of the others."""
    others = Result.objects.filter(match=OuterRef("pk")).exclude(player=player)
    Match.objects.filter(~Exists(others), pk__in=player.results.values("match")).delete()
    for match_id, seat in player.results.values_list("match", "seat"):
        for replay in Replay.objects.filter(pk=match_id):
            replay.data = _without_name(bytes(replay.data), seat)
            replay.save(update_fields=["data"])


def _without_name(replay: bytes, seat: int) -> bytes:
    values = list(msgpack.Unpacker(BytesIO(gzip.decompress(replay)), strict_map_key=False))
    for value in values:
        if isinstance(value, dict) and value.get("type") == "sync":
            value["seats"][seat] |= {"name": NOBODY, "best": None}
    return gzip.compress(b"".join(map(msgpack.packb, values)), compresslevel=6, mtime=0)
