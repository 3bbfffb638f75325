"""Which board, period and page an address asks for. Pages and the API read it the same way."""

from dataclasses import dataclass
from datetime import date
from typing import Any, Final

from django import forms
from django.http import Http404, HttpRequest

from frontend.views.arcade.games import game_or_404
from games.levels import catalogue
from games.levels.catalogue import NoSuchLevel, PlayableLevel
from games.players.friends import friend_ids
from games.players.guests import current_player
from games.players.models import Player
from games.rules.contract import AnyGame
from games.rules.modes import Mode
from leaderboard import boards, periods, standings, tables
from leaderboard.models import Board
from leaderboard.periods import Period

LARGEST_PAGE: Final = 100


class BadQuery(Http404):
    """A parameter has a value that no board could have."""


def _one_of(*values: str) -> forms.ChoiceField:
    fault = {"invalid_choice": f"Use one of: {', '.join(values)}."}
    return forms.ChoiceField(choices=[(v, v) for v in values], required=False, error_messages=fault)


class _Query(forms.Form):
    board = forms.IntegerField(min_value=1, required=False)
    kind = _one_of("scores", "daily", "skill")
    mode = forms.SlugField(required=False)
    level = forms.CharField(required=False)
    day = forms.DateField(input_formats=["%Y-%m-%d"], required=False)
    period = _one_of("today", "week", "all")
    who = _one_of("everyone", "friends")
    page = forms.IntegerField(min_value=1, max_value=1_000_000, required=False)
    size = forms.IntegerField(min_value=1, max_value=LARGEST_PAGE, required=False)


@dataclass(frozen=True, slots=True)
class Selection:
    game: AnyGame | None
    board: Board
    period: Period
    friends_only: bool
    viewer: Player | None
    table: tables.Table
    level: PlayableLevel | None
    retired: bool

    @property
    def mode(self) -> Mode | None:
        return self.game.mode(self.board.mode) if self.game else None


def select(request: HttpRequest, game_id: str | None, kind: str | None = None) -> Selection:
    """With no game, the overall board."""
    query = _read_query(request)
    game = None if game_id is None else game_or_404(game_id)
    level, retired = None, False
    if game is None:
        board = standings.overall_board()
    elif query["board"]:
        board, level, retired = _by_id(game, query["board"])
    else:
        board, level = _by_description(game, kind or query["kind"], query)
    wanted = (period for period in periods.of(board) if period.id == query["period"])
    period = next(wanted, periods.ALL_TIME)
    viewer = current_player(request)
    friends_only = query["who"] == "friends"
    circle = [viewer.pk, *friend_ids(viewer.pk)] if viewer and friends_only else []
    table = tables.read(
        board,
        period,
        viewer_id=viewer.pk if viewer else None,
        among=circle if friends_only else None,
        page=query["page"] or 1,
        page_size=query["size"] or tables.PAGE_SIZE,
    )
    return Selection(game, board, period, friends_only, viewer, table, level, retired)


def _read_query(request: HttpRequest) -> dict[str, Any]:
    """Each field is cleaned alone, since copying the whole form would slow every board."""
    query = dict.fromkeys(_Query.base_fields)
    for name, field in _Query.base_fields.items():
        try:
            query[name] = field.clean(request.GET.get(name))
        except forms.ValidationError as fault:
            raise BadQuery(f"{name}: {fault.messages[0]}") from None
    return query


def _by_id(game: AnyGame, board_id: int) -> tuple[Board, PlayableLevel | None, bool]:
    board = Board.objects.filter(pk=board_id, game=game.id).first()
    if board is None:
        raise Http404("There is no such board.")
    if board.kind != Board.Kind.SCORES:
        return board, None, False
    try:
        successor, level = _of_mode(game, board.mode, board.level)
    except Http404:
        return board, None, True
    return board, level, successor.key != board.key


def _by_description(
    game: AnyGame, kind: str, query: dict[str, Any]
) -> tuple[Board, PlayableLevel | None]:
    if kind == Board.Kind.SKILL:
        return boards.skill(game), None
    if kind == Board.Kind.DAILY:
        return _daily(game, query["day"] or periods.today()), None
    return _of_mode(game, query["mode"] or game.main_mode, query["level"])


def _of_mode(game: AnyGame, mode_id: str, slug: str) -> tuple[Board, PlayableLevel | None]:
    mode = game.mode(mode_id)
    if mode is None:
        raise Http404("This game has no such mode.")
    try:
        level = catalogue.find(game.id, slug or None) if mode.uses_level else None
    except NoSuchLevel as missing:
        raise Http404(str(missing)) from None
    return boards.for_mode(game, mode, level), level


def _daily(game: AnyGame, day: date) -> Board:
    """A past day's board may belong to earlier rules."""
    if not date(2000, 1, 1) <= day <= periods.today():
        raise Http404("There was no challenge on that day.")
    played = Board.objects.filter(game=game.id, kind=Board.Kind.DAILY, day=day)
    past = played.order_by("rules_version").last() if day < periods.today() else None
    return past or boards.daily(game, day)
