"""Runs SQL that is written out, for the few statements behind every result and board page.

The ORM takes ten times as long to build one of them as the database takes to answer it, and
that time is taken from the games on the same worker. They are valid on SQLite and PostgreSQL.
"""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from django.db import connection


def fetch(sql: str, **values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(values))
        return [tuple(map(_in_utc, row)) for row in cursor.fetchall()]


def run_for_each(sql: str, rows: Iterable[dict[str, object]]) -> None:
    if adapted := [_adapted(row) for row in rows]:
        with connection.cursor() as cursor:
            cursor.executemany(sql, adapted)


def any_of(ids: Iterable[int]) -> str:
    """What goes inside `IN (...)`, which cannot be empty."""
    return ", ".join(f"{one:d}" for one in ids) or "NULL"


def _adapted(values: dict[str, object]) -> dict[str, Any]:
    adapt = connection.ops.adapt_unknown_value
    return {name: adapt(value) for name, value in values.items()}


def _in_utc(value: object) -> object:
    """SQLite stores times in UTC without saying so."""
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) else value
