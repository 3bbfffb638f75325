"""Runs SQL that is written out, for the few statements behind every visit, result and board.

The ORM takes several times as long to build one of them as the database takes to answer it, and
that time is taken from the games on the same worker. They are valid on SQLite and PostgreSQL.
"""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)


def fetch(sql: str, **values: object) -> list[tuple[Any, ...]]:
    database = _database()
    with database.cursor() as cursor:
        cursor.execute(sql, _adapted(database, values))
        return [tuple(map(_in_utc, row)) for row in cursor.fetchall()]


def run_for_each(sql: str, rows: Iterable[dict[str, object]]) -> None:
    database = _database()
    if adapted := [_adapted(database, row) for row in rows]:
        with database.cursor() as cursor:
            cursor.executemany(sql, adapted)


def load(model: type[Row], where: str, **values: object) -> list[Row]:
    """The instances that `model.objects.filter` would give."""
    names, select, readers = _reading(model)
    return [
        model.from_db(
            DEFAULT_DB_ALIAS, names, [read(value) for read, value in zip(readers, row, strict=True)]
        )
        for row in fetch(f"{select} WHERE {where}", **values)
    ]


def insert(row: Model) -> None:
    """Stores a new instance as `save` would, but sends no signals."""
    database, (fields, sql) = _database(), _writing(type(row))
    values = [field.get_db_prep_save(field.pre_save(row, True), database) for field in fields]
    with database.cursor() as cursor:
        if not row._meta.auto_field:
            cursor.execute(sql, values)
        elif database.features.can_return_columns_from_insert:
            (row.pk,) = cursor.execute(f"{sql} RETURNING id", values).fetchone()
        else:
            row.pk = cursor.execute(sql, values).lastrowid
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def any_of(ids: Iterable[int]) -> str:
    """What goes inside `IN (...)`, which cannot be empty."""
    return ", ".join(f"{one:d}" for one in ids) or "NULL"


def for_update() -> str:
    """What ends a `WHERE` that locks its rows. SQLite's transactions lock everything."""
    return "FOR UPDATE" if _database().features.has_select_for_update else ""


def _database() -> BaseDatabaseWrapper:
    """`connection` would look this up again for each attribute."""
    return connections[DEFAULT_DB_ALIAS]


@cache
def _reading(model: type[Model]) -> tuple[list[str], str, list[Callable[[Any], Any]]]:
    fields = model._meta.concrete_fields
    select = f"SELECT {_columns(fields)} FROM {model._meta.db_table}"
    return [field.attname for field in fields], select, [*map(_reader, fields)]


def _reader(field: Any) -> Callable[[Any], Any]:
    if hasattr(field, "from_db_value"):
        return partial(field.from_db_value, expression=None, connection=connection)
    return field.to_python  # type: ignore[no-any-return]


@cache
def _writing(model: type[Model]) -> tuple[list["Field[Any, Any]"], str]:
    table = model._meta
    fields = [field for field in table.concrete_fields if field is not table.auto_field]
    marks = ", ".join(["%s"] * len(fields))
    return fields, f"INSERT INTO {table.db_table} ({_columns(fields)}) VALUES ({marks})"


def _columns(fields: Iterable["Field[Any, Any]"]) -> str:
    return ", ".join(f'"{field.column}"' for field in fields)


def _adapted(database: BaseDatabaseWrapper, values: dict[str, object]) -> dict[str, Any]:
    adapt = database.ops.adapt_unknown_value
    return {name: adapt(value) for name, value in values.items()}


def _in_utc(value: object) -> object:
    """SQLite stores times in UTC without saying so."""
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) else value
