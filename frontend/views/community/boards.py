"""The leaderboards, and the daily challenge's page, which is its board."""

from datetime import timedelta
from itertools import pairwise
from typing import Any, TypedDict

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from frontend.templatetags.community import ago, avatar, measured
from frontend.views.arcade.games import game_or_404
from frontend.views.community import board_tabs
from frontend.views.community.selection import Selection, select
from games.rules.registry import all_games
from leaderboard import boards, daily, overall, periods, tables
from leaderboard.models import Board


class Line(TypedDict):
    """A row as the page words it. Templates are slow at that, and at reading attributes."""

    rank: str
    player_id: str
    name: str
    avatar: str
    when: str
    figures: list[str]
    profile_url: str
    replay_url: str | None
    own: bool
    after_gap: bool


def overall_board(request: HttpRequest) -> HttpResponse:
    return _page(request, select(request, None))


def game_boards(request: HttpRequest, game_id: str) -> HttpResponse:
    return _page(request, select(request, game_id))


def daily_challenge(request: HttpRequest, game_id: str) -> HttpResponse:
    return _page(request, select(request, game_id, Board.Kind.DAILY))


def retired_boards(request: HttpRequest, game_id: str) -> HttpResponse:
    game = game_or_404(game_id)
    context = {
        "game": game,
        "game_tabs": board_tabs.game_tabs(request, game),
        "boards": boards.retired(game),
    }
    return render(request, "community/retired.html", context)


def _page(request: HttpRequest, chosen: Selection) -> HttpResponse:
    game, board = chosen.game, chosen.board
    viewer_id = chosen.viewer.pk if chosen.viewer else None
    context: dict[str, Any] = {
        "chosen": chosen,
        "game": game,
        "board": board,
        "table": chosen.table,
        "lines": _lines(chosen),
        "own_rank": next(
            (row.rank for row in chosen.table.around if row.player_id == viewer_id), 0
        ),
        "page_before": min(chosen.table.page - 1, chosen.table.pages),
        "headings": [measure.label for measure in board.columns],
        "has_replays": bool(board.mode) and not daily.is_secret(board),
        "game_tabs": board_tabs.game_tabs(request, game, board.kind),
        "mode_tabs": board_tabs.mode_tabs(request, game, board) if game else [],
        "level_tabs": board_tabs.level_tabs(request, chosen),
        "period_tabs": board_tabs.period_tabs(request, chosen),
        "who_tabs": board_tabs.who_tabs(request, chosen),
    }
    if game is None:
        context |= {
            "headings": ["Points", *(game.title for game in all_games().values())],
            "for_doubling": overall.POINTS_FOR_DOUBLING,
            "main_modes": [(game, boards.main_mode(game)) for game in all_games().values()],
        }
    return render(request, "community/board.html", context | _daily_context(chosen))


def _lines(chosen: Selection) -> list[Line]:
    """The page's rows, and the viewer's with their neighbours' wherever those are."""
    board, table = chosen.board, chosen.table
    rows = sorted({*table.rows, *table.around}, key=lambda row: row.rank)
    by_game = () if chosen.game else all_games()
    points = tables.overall_parts([row.player_id for row in rows], chosen.period) if by_game else {}
    parts = {whose: f"{part:,}" for whose, part in points.items()}
    columns, secret = board.columns, daily.is_secret(board)
    lines: list[Line] = []
    for above, row in pairwise([*rows[:1], *rows]):
        figures = [*map(measured, (row.score, row.tiebreak or 0), columns)]
        figures += [parts.get((row.player_id, game), "–") for game in by_game]
        has_replay = row.match_id and not secret
        lines.append(
            Line(
                rank=f"{row.rank:,}",
                player_id=str(row.player_id),
                name=row.name,
                avatar=avatar(row.player_id, row.name),
                when=ago(row.achieved_at),
                figures=figures,
                profile_url=reverse("profile", args=[row.player_id]),
                replay_url=reverse("replay", args=[row.match_id, row.seat]) if has_replay else None,
                own=chosen.viewer is not None and row.player_id == chosen.viewer.pk,
                after_gap=row.rank > above.rank + 1,
            )
        )
    return lines


def _daily_context(chosen: Selection) -> dict[str, Any]:
    day, viewer = chosen.board.day, chosen.viewer
    if day is None:
        return {}
    is_open = day == periods.today()
    return {
        "day_before": (day - timedelta(days=1)).isoformat(),
        "day_after": None if is_open else (day + timedelta(days=1)).isoformat(),
        "challenge": daily.key(day) if is_open else None,
        "closes_at": periods.midnight(day + timedelta(days=1)),
        "attempted": viewer is not None and daily.has_attempted(viewer, chosen.board.game),
    }
