"""A player's public page."""

from typing import Final, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from games.players.friends import relation
from games.players.guests import current_player
from games.players.models import Player
from leaderboard.careers import GameRecord, career_of

CHART_WIDTH: Final = 300
CHART_HEIGHT: Final = 100


class Chart(NamedTuple):
    record: GameRecord
    points: str
    lowest: int
    highest: int


def profile(request: HttpRequest, player_id: int) -> HttpResponse:
    player = get_object_or_404(Player, pk=player_id, is_active=True)
    viewer = current_player(request)
    career = career_of(player)
    context = {
        "player": player,
        "career": career,
        "charts": [_chart(record) for record in career.games if record.rating_history],
        "is_own": viewer == player,
        "relation": relation(viewer, player) if viewer else None,
    }
    return render(request, "community/profile.html", context)


def _chart(record: GameRecord) -> Chart:
    history = record.rating_history
    lowest, highest = min(history), max(history)
    step, scale = CHART_WIDTH / (len(history) - 1), CHART_HEIGHT / max(highest - lowest, 1)
    points = (
        f"{n * step:.1f},{(highest - rating) * scale:.1f}" for n, rating in enumerate(history)
    )
    return Chart(record, " ".join(points), lowest, highest)
