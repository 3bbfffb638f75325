"""The published packs, with the visitor's own progress."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.templatetags.community import measured
from games.levels import catalogue
from games.levels.boards import level_mode, opening_view
from games.levels.catalogue import PlayableLevel, PlayablePack
from games.players.guests import current_player
from games.rules.contract import AnyGame
from games.rules.registry import games_with_levels
from leaderboard.progress import level_bests

PICTURES_OF_A_PACK = 3


@dataclass(frozen=True, slots=True)
class Card:
    level: PlayableLevel
    best: str | None
    """The visitor's best score in words, once they have won."""


@dataclass(frozen=True, slots=True)
class Progress:
    pack: PlayablePack
    cards: list[Card]

    @property
    def cleared(self) -> int:
        return sum(card.best is not None for card in self.cards)

    @property
    def up_next(self) -> PlayableLevel | None:
        return next((card.level for card in self.cards if card.best is None), None)

    @property
    def pictured(self) -> list[PlayableLevel]:
        return self.pack.levels[-PICTURES_OF_A_PACK:]


@require_safe
def all_packs(request: HttpRequest) -> HttpResponse:
    shelves = [(game, _progress(request, game)) for game in games_with_levels().values()]
    views = {
        game.id: _views(game, [level for pack in packs for level in pack.pictured])
        for game, packs in shelves
    }
    context = {
        "games": games_with_levels().values(),
        "shelves": shelves,
        "has_levels": any(views.values()),
        "views": views,
    }
    return render(request, "levels/packs.html", context)


@require_safe
def game_levels(request: HttpRequest, game_id: str) -> HttpResponse:
    if not (game := games_with_levels().get(game_id)):
        raise Http404
    packs = _progress(request, game)
    context = {
        "games": games_with_levels().values(),
        "game": game,
        "mode": level_mode(game),
        "packs": packs,
        "views": {game.id: _views(game, [card.level for pack in packs for card in pack.cards])},
    }
    return render(request, "levels/game.html", context)


def _progress(request: HttpRequest, game: AnyGame) -> list[Progress]:
    player, measure = current_player(request), level_mode(game).score
    bests = level_bests(player.pk, game.id) if player else {}
    words: dict[int | None, str] = {
        board: f"{measure.label}: {measured(best.score, measure)}" for board, best in bests.items()
    }
    return [
        Progress(pack, [Card(level, words.get(level.board_revision)) for level in pack.levels])
        for pack in catalogue.packs(game.id)
    ]


def _views(game: AnyGame, levels: list[PlayableLevel]) -> dict[str, Any]:
    return {level.slug: opening_view(game, level.content) for level in levels}
