"""The written-out statements, held against the ORM that they stand in for."""

from datetime import UTC, date, datetime

import pytest
from django.forms import model_to_dict

from games import statements
from games.players.models import Player
from games.rules.registry import all_games
from leaderboard import boards
from leaderboard.models import Board, Ladder, Match, Replay

pytestmark = pytest.mark.django_db
MOMENT = datetime(2030, 2, 14, 23, 59, 59, 123456, UTC)


def typed(row):
    fields = row._meta.concrete_fields
    return [(type(value := getattr(row, field.attname)), value) for field in fields]


def test_what_is_inserted_and_loaded_is_what_the_orm_would_have():
    board = boards.daily(all_games()["tower"], date(2030, 2, 14))
    statements.insert(board)
    rows = [
        Player(username="Ann'); --%s", name_key="ann", is_guest=True, last_seen=MOMENT),
        Ladder(board=board, period="all"),
        Match(id="m", board=board, room="solo", seats=1, seed="", duration=5, ended_at=MOMENT),
    ]
    for row in rows:
        statements.insert(row)
    for row in [board, *rows]:
        by_orm = type(row).objects.get(pk=row.pk)
        (loaded,) = statements.load(type(row), "id = %(id)s", id=row.pk)
        assert typed(loaded) == typed(by_orm)
        assert model_to_dict(loaded) == model_to_dict(row)
    statements.insert(Replay(match_id="m", format=1, data=b"\0\xff"))
    assert bytes(Replay.objects.get().data) == b"\0\xff"


def test_an_inserted_row_is_updated_when_it_is_saved():
    board = boards.overall()
    statements.insert(board)
    board.title = "Renamed"
    board.save()
    assert list(Board.objects.filter(key=board.key).values_list("title")) == [("Renamed",)]
