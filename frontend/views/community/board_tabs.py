"""The links that lead from one board to the others."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpRequest
from django.urls import reverse

from frontend.views.community.selection import Selection
from games.levels import catalogue
from games.rules.contract import AnyGame
from games.rules.registry import all_games
from leaderboard import periods
from leaderboard.models import Board


class Tab(NamedTuple):
    label: str
    url: str
    current: bool


def game_tabs(request: HttpRequest, shown: AnyGame | None, kind: str = "") -> list[Tab]:
    """From a daily challenge or a skill board, each game's tab leads to its own."""
    kept = _kept(request)
    page = "daily" if kind == Board.Kind.DAILY else "game-boards"
    query = kept | {"kind": kind} if kind == Board.Kind.SKILL else kept
    return [Tab("Overall", reverse("overall-board", query=kept), shown is None)] + [
        Tab(game.title, reverse(page, args=[game.id], query=query), game is shown)
        for game in all_games().values()
    ]


def mode_tabs(request: HttpRequest, game: AnyGame, board: Board) -> list[Tab]:
    base = reverse("game-boards", args=[game.id])
    modes = sorted(game.modes, key=lambda mode: mode.id != game.main_mode)
    shown = board.mode if board.kind == Board.Kind.SCORES else None
    tabs = [
        Tab(mode.name, f"{base}?{urlencode({'mode': mode.id} | _kept(request))}", mode.id == shown)
        for mode in modes
    ]
    return [
        tabs[0],
        Tab("Daily", reverse("daily", args=[game.id]), board.kind == Board.Kind.DAILY),
        *tabs[1:],
        Tab("Skill", f"{base}?kind=skill", board.kind == Board.Kind.SKILL),
    ]


def level_tabs(request: HttpRequest, chosen: Selection) -> list[tuple[str, list[Tab]]]:
    """Each pack's name and its levels."""
    if chosen.level is None:
        return []
    query = {"mode": chosen.board.mode} | _kept(request)
    return [
        (
            pack.name,
            [
                Tab(
                    level.name,
                    f"?{urlencode(query | {'level': level.slug})}",
                    level.slug == chosen.level.slug,
                )
                for level in pack.levels
            ],
        )
        for pack in catalogue.packs(chosen.board.game)
    ]


def period_tabs(request: HttpRequest, chosen: Selection) -> list[Tab]:
    if not chosen.board.has_periods:
        return []
    return [
        Tab(period.name, _varied(request, period=period.id), period.id == chosen.period.id)
        for period in periods.current()
    ]


def who_tabs(request: HttpRequest, chosen: Selection) -> list[Tab]:
    return [
        Tab("Everyone", _varied(request, who="everyone"), not chosen.friends_only),
        Tab("Friends", _varied(request, who="friends"), chosen.friends_only),
    ]


def _kept(request: HttpRequest) -> dict[str, str]:
    return {name: request.GET[name] for name in ("period", "who") if name in request.GET}


def _varied(request: HttpRequest, **changes: str) -> str:
    same = {name: value for name, value in request.GET.dict().items() if name != "page"}
    return f"?{urlencode(same | changes)}"
