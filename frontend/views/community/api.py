"""Boards as JSON. docs/api.md describes it."""

from dataclasses import asdict
from typing import Any

from django.http import Http404, HttpRequest, JsonResponse
from django.urls import reverse
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from frontend.views.community.selection import BadQuery, Selection, select
from leaderboard import daily
from leaderboard.tables import Row


@csrf_exempt
@require_safe
def board(request: HttpRequest, game_id: str | None = None) -> JsonResponse:
    try:
        chosen = select(request, game_id)
    except Http404 as fault:
        status = 400 if isinstance(fault, BadQuery) else 404
        return JsonResponse({"error": str(fault)}, status=status)
    table = chosen.table
    next_query = request.GET.copy()
    next_query["page"] = str(table.page + 1)
    return JsonResponse(
        {
            "board": _describe(chosen),
            "period": chosen.period.id,
            "count": table.size,
            "page": table.page,
            "pages": table.pages,
            "next": f"{request.path}?{next_query.urlencode()}"
            if table.page < table.pages
            else None,
            "results": [_entry(chosen, row) for row in table.rows],
            "around_you": [_entry(chosen, row) for row in table.around],
        },
        json_dumps_params={"ensure_ascii": False},
    )


def _describe(chosen: Selection) -> dict[str, Any]:
    board = chosen.board
    score, *rest = map(asdict, board.columns)
    return {
        "title": board.title,
        "kind": board.kind,
        "game": board.game or None,
        "mode": board.mode or None,
        "level": board.level or None,
        "day": board.day,
        "rules_version": board.rules_version if board.mode else None,
        "retired": chosen.retired,
        "score": score,
        "tiebreak": rest[0] if rest else None,
    }


def _entry(chosen: Selection, row: Row) -> dict[str, Any]:
    has_replay = row.match_id and not daily.is_secret(chosen.board)
    return {
        "rank": row.rank,
        "player": {"id": row.player_id, "name": row.name, "guest": row.guest},
        "score": row.score,
        "tiebreak": row.tiebreak if len(chosen.board.measures) > 1 else None,
        "achieved_at": row.achieved_at,
        "replay": reverse("replay", args=[row.match_id, row.seat]) if has_replay else None,
    }
