"""The registry's games, as pages and their scripts need them."""

from dataclasses import asdict

from django.http import Http404

from games.rules.contract import AnyGame
from games.rules.registry import all_games


def game_or_404(game_id: str) -> AnyGame:
    if game_id not in all_games():
        raise Http404
    return all_games()[game_id]


def described_games() -> list[dict[str, object]]:
    """What `room/catalogue.ts` reads."""
    return [
        {"id": game.id, "title": game.title, "modes": [asdict(mode) for mode in game.modes]}
        for game in all_games().values()
    ]
