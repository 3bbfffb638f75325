"""Copies every row from one database to another with the same schema, of either kind."""

from itertools import islice
from typing import Any

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.models import AutoField, Model

ROWS_AT_ONCE = 500


def copy_rows(source: str, target: str) -> None:
    """Replace all that `target` holds, in one transaction."""
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    into = connections[target]
    with transaction.atomic(target), into.cursor() as cursor:
        for statement in into.ops.sql_flush(no_style(), [each._meta.db_table for each in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
            if isinstance(model._meta.pk, AutoField):
                _never_reuse_ids(model, source, target)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """Plain inserts, because saving a model would stamp times and send signals."""
    into, fields = connections[target], model._meta.local_concrete_fields
    columns = ", ".join(into.ops.quote_name(str(field.column)) for field in fields)
    table, marks = into.ops.quote_name(model._meta.db_table), ", ".join(["%s"] * len(fields))
    selected = model._base_manager.using(source).order_by()
    rows = selected.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_ONCE)
    with into.cursor() as cursor:
        while batch := list(islice(rows, ROWS_AT_ONCE)):
            values = [
                [
                    field.get_db_prep_save(value, into)
                    for field, value in zip(fields, row, strict=True)
                ]
                for row in batch
            ]
            cursor.executemany(f"INSERT INTO {table} ({columns}) VALUES ({marks})", values)


def _never_reuse_ids(model: type[Model], source: str, target: str) -> None:
    """A deleted player's id may still be in a room or a link, and must not pass to a new one."""
    last = max(_last_id(model, source), _last_id(model, target))
    table, column = model._meta.db_table, model._meta.pk.column
    with connections[target].cursor() as cursor:
        if connections[target].vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        elif last:
            cursor.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, column, last]
            )


def _last_id(model: type[Model], alias: str) -> int:
    table, column = model._meta.db_table, model._meta.pk.column
    with connections[alias].cursor() as cursor:
        if connections[alias].vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
            cursor.execute(query, [table, column])
        row: Any = cursor.fetchone()
    return int(row[0] or 0)
