"""The pages that a device keeps. They are made without a request, so they can name nobody."""

from dataclasses import asdict, dataclass
from functools import cache
from itertools import groupby
from urllib.parse import urlencode

from django.template.loader import render_to_string
from django.urls import reverse

from frontend.views.arcade.games import described_games
from frontend.views.offline.files import python_urls
from games.offline.keeping import best_key
from games.offline.stock import StockLevel, stock_levels
from games.rules.contract import AnyGame
from games.rules.modes import Mode
from games.rules.registry import all_games


@dataclass(frozen=True, slots=True)
class Offer:
    """Something to play alone, and where the device keeps its best."""

    name: str
    url: str
    best_key: str
    measure: dict[str, str]


@cache
def menu_page() -> str:
    cards = [_card(game) for game in all_games().values()]
    return render_to_string("offline/menu.html", {"cards": cards})


@cache
def play_page(game_id: str) -> str:
    context = {"game": all_games()[game_id], "games": described_games(), "python": python_urls()}
    return render_to_string("offline/play.html", context)


def _card(game: AnyGame) -> dict[str, object]:
    solo = [mode for mode in game.modes if mode.solo]
    levels = stock_levels(game.id).values()
    return {
        "game": game,
        "endless": [_offer(game, mode) for mode in solo if not mode.uses_level],
        "packs": [
            (name, [_offer(game, mode, level) for level in pack])
            for mode in solo
            if mode.uses_level
            for name, pack in groupby(levels, lambda level: level.info.pack_name)
        ],
        "levels": [level.info for level in levels],
        "with_rivals": [mode for mode in game.modes if not mode.solo],
    }


def _offer(game: AnyGame, mode: Mode, level: StockLevel | None = None) -> Offer:
    query = {"mode": mode.id} | ({"level": level.info.slug} if level else {})
    return Offer(
        name=f"{level.info.number}. {level.info.name}" if level else mode.name,
        url=f"{reverse('offline-play', args=[game.id])}?{urlencode(query)}",
        best_key=best_key(game.id, game.version, mode.id, level.revision if level else None),
        measure=asdict(mode.score),
    )
