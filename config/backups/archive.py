"""Writes and reads a backup file: the database, the secret key and the unfinished solo runs."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader

from config.backups.rows import copy_rows
from games.rooms import instants
from games.rooms.solo import SoloRecord
from games.rooms.store import room_store
from games.rooms.store.contract import ReplayChunk, Write
from games.rooms.worker.claims import decode_record

FORMAT = 1
ARCHIVE = "archive"
EXTRAS = """
CREATE TABLE backup (format INTEGER, secret_key TEXT);
CREATE TABLE backup_run (code TEXT, match_id TEXT, snapshot BLOB, replay BLOB);
"""


def write_backup(path: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "backup"
        draft.touch(0o600)
        # Runs first: one that ends meanwhile is then in both halves, and still counts once.
        runs = list(_waiting_runs())
        _copy_database_to(draft)
        with closing(sqlite3.connect(draft)) as archive, archive:
            archive.executescript(f"PRAGMA journal_mode = DELETE; {EXTRAS}")
            archive.execute("INSERT INTO backup VALUES (?, ?)", [FORMAT, settings.SECRET_KEY])
            archive.executemany("INSERT INTO backup_run VALUES (?, ?, ?, ?)", runs)
        draft.replace(path)


def restore_backup(path: Path) -> str:
    """Replace the database with the backup's. Returns the key that signed its sessions."""
    with tempfile.TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        copy = Path(shutil.copyfile(path, Path(folder) / "backup"))
        secret_key, runs = _read_extras(copy)
        with _as_database(copy):
            loader = MigrationLoader(connections[ARCHIVE])
            if set(loader.applied_migrations) - set(loader.disk_migrations):
                raise CommandError("That backup is from a newer Blockyard. Upgrade this one first.")
            call_command("migrate", database=ARCHIVE, verbosity=0)
            copy_rows(ARCHIVE, DEFAULT_DB_ALIAS)
    for code, match, snapshot, replay in runs:
        first = Write(code, snapshot=snapshot, chunks=[ReplayChunk(match, 0, replay)])
        room_store().create(first, instants.now())
    return secret_key


def _waiting_runs() -> Iterator[tuple[str, str, bytes, bytes]]:
    for snapshot in room_store().snapshots():
        record = decode_record(snapshot)
        run = record.match
        if isinstance(record, SoloRecord) and run and run.chunks and run.ending is None:
            replay = b"".join(room_store().replay(run.id)[: run.chunks])
            if replay:
                yield record.code, run.id, snapshot, replay


def _copy_database_to(path: Path) -> None:
    """Either way the copy is of one moment, and holds up nobody who is writing."""
    if connection.vendor == "sqlite":
        connection.ensure_connection()
        with closing(sqlite3.connect(path)) as archive:
            connection.connection.backup(archive)
        return
    with _as_database(path):
        call_command("migrate", database=ARCHIVE, verbosity=0)
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            copy_rows(DEFAULT_DB_ALIAS, ARCHIVE)


def _read_extras(path: Path) -> tuple[str, list[tuple[str, str, bytes, bytes]]]:
    try:
        with closing(sqlite3.connect(path)) as archive:
            version, secret_key = archive.execute("SELECT * FROM backup").fetchone()
            runs = archive.execute("SELECT * FROM backup_run").fetchall()
            if archive.execute("PRAGMA quick_check").fetchone() != ("ok",):
                raise sqlite3.DatabaseError
    except sqlite3.DatabaseError as error:
        raise CommandError("That file is not a Blockyard backup, or is damaged.") from error
    if version > FORMAT:
        raise CommandError("That backup is from a newer Blockyard. Upgrade this one first.")
    return secret_key, runs


@contextmanager
def _as_database(path: Path) -> Iterator[None]:
    described = {DEFAULT_DB_ALIAS: {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections.settings[ARCHIVE] = connections.configure_settings(described)[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[ARCHIVE].close()
        del connections[ARCHIVE], connections.settings[ARCHIVE]
