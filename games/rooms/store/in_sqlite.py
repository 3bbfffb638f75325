"""The embedded room store: a SQLite file of its own, so that it never waits for the site's."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from games.rooms.instants import Instant
from games.rooms.protocol import MatchId
from games.rooms.store.contract import (
    DELETION_REMEMBERED,
    RECHECK,
    Claimed,
    OwnedBy,
    Receipt,
    StoreAway,
    Token,
    Write,
    address_of,
)
from games.rules.units import Millis

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS lease (token TEXT PRIMARY KEY, ends_at REAL);
CREATE TABLE IF NOT EXISTS room (
    code TEXT PRIMARY KEY, owner TEXT, epoch INTEGER DEFAULT 0, due_at INTEGER,
    listing BLOB, public INTEGER, snapshot BLOB
);
CREATE INDEX IF NOT EXISTS room_due ON room (due_at);
CREATE INDEX IF NOT EXISTS room_listed ON room (public) WHERE listing IS NOT NULL;
CREATE TABLE IF NOT EXISTS deleted (code TEXT PRIMARY KEY, epoch INTEGER, until INTEGER);
CREATE TABLE IF NOT EXISTS journal (id INTEGER PRIMARY KEY, code TEXT, page BLOB);
CREATE INDEX IF NOT EXISTS journal_room ON journal (code);
CREATE TABLE IF NOT EXISTS chunk (
    match_id TEXT, number INTEGER, data BLOB, PRIMARY KEY (match_id, number)
);
CREATE TABLE IF NOT EXISTS ending (match_id TEXT PRIMARY KEY, stored_at INTEGER, data BLOB);
"""


class SqliteStore:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        self._db.executescript(SCHEMA)
        self._lock = threading.Lock()

    def open_lease(self, token: Token, length: Millis) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM lease WHERE ends_at < ?", [time.time()])
            self._extend(token, length)

    def close_lease(self, token: Token) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM lease WHERE token = ?", [token])

    def write(
        self,
        token: Token,
        length: Millis,
        writes: Sequence[Write],
        now: Instant,
        watch: Sequence[Token] = (),
    ) -> Receipt:
        with self._transaction(token):
            self._extend(token, length)
            lost = []
            for write in writes:
                if self._column("SELECT owner FROM room WHERE code = ?", write.code) == [token]:
                    self._write(write, now)
                else:
                    lost.append(write.code)
            return Receipt(lost, [other for other in watch if not self._is_live(other)])

    def create(self, first: Write, now: Instant) -> bool:
        with self._transaction():
            if self._has(first.code):
                return False
            self._own(first.code, None, self._epoch(first.code), now)
            self._write(first, now)
            return True

    def claim(
        self, code: str, token: Token, now: Instant, want: Literal["ask", "take", "make"]
    ) -> Claimed | OwnedBy | None:
        with self._transaction(token) as db:
            row = db.execute("SELECT owner, snapshot FROM room WHERE code = ?", [code]).fetchone()
            if row and row[0] != token and self._is_live(row[0]):
                return OwnedBy(row[0])
            if want == "ask" or (row is None and want == "take"):
                return None
            epoch = self._epoch(code) + 1
            self._own(code, token, epoch, now)
            pages = self._column("SELECT page FROM journal WHERE code = ? ORDER BY id", code)
            return Claimed(epoch, row[1] if row else None, pages)

    def reclaim(self, epochs: dict[str, int], token: Token, now: Instant) -> list[str]:
        with self._transaction(token):
            lost = [
                code
                for code, epoch in epochs.items()
                if self._epoch(code) > epoch and self._owners_address(code) != address_of(token)
            ]
            for code in epochs.keys() - lost:
                self._own(code, token, epochs[code] + 1, now)
            return lost

    def exists(self, code: str) -> bool:
        with self._transaction():
            return self._has(code)

    def snapshots(self) -> list[bytes]:
        with self._transaction():
            return self._column("SELECT snapshot FROM room WHERE snapshot IS NOT NULL")

    def listings(self, *, public_only: bool) -> list[bytes]:
        query = "SELECT listing FROM room WHERE listing IS NOT NULL AND public >= ?"
        with self._transaction():
            return self._column(query, public_only)

    def take_due_rooms(self, now: Instant, most: int) -> list[str]:
        with self._transaction() as db:
            db.execute("DELETE FROM deleted WHERE until < ?", [now])
            due = "SELECT code FROM room WHERE due_at <= ? ORDER BY due_at LIMIT ?"
            query = f"UPDATE room SET due_at = ? WHERE code IN ({due}) RETURNING code"
            return self._column(query, now + RECHECK, now, most)

    def endings_before(self, instant: Instant, most: int) -> list[bytes]:
        query = "SELECT data FROM ending WHERE stored_at <= ? ORDER BY stored_at LIMIT ?"
        with self._transaction():
            return self._column(query, instant, most)

    def replay(self, match: MatchId) -> list[bytes]:
        with self._transaction():
            return self._column("SELECT data FROM chunk WHERE match_id = ? ORDER BY number", match)

    def forget(self, match: MatchId) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM chunk WHERE match_id = ?", [match])
            db.execute("DELETE FROM ending WHERE match_id = ?", [match])

    @contextmanager
    def _transaction(self, lease: Token | None = None) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                self._db.execute("BEGIN IMMEDIATE")
                if lease and not self._is_live(lease):
                    raise StoreAway("The lease has lapsed.")
                yield self._db
        except sqlite3.OperationalError as error:
            raise StoreAway(str(error)) from error

    def _column(self, query: str, *values: object) -> list[Any]:
        return [value for (value,) in self._db.execute(query, values)]

    def _extend(self, token: Token, length: Millis) -> None:
        self._db.execute("REPLACE INTO lease VALUES (?, ?)", [token, time.time() + length / 1000])

    def _is_live(self, token: Token | None) -> bool:
        query = "SELECT 1 FROM lease WHERE token = ? AND ends_at > ?"
        return bool(self._column(query, token, time.time()))

    def _has(self, code: str) -> bool:
        return bool(self._column("SELECT 1 FROM room WHERE code = ?", code))

    def _epoch(self, code: str) -> int:
        query = (
            "SELECT epoch FROM room WHERE code = ? UNION SELECT epoch FROM deleted WHERE code = ?"
        )
        return int(max(self._column(query, code, code), default=0))

    def _owners_address(self, code: str) -> str | None:
        owners = self._column("SELECT owner FROM room WHERE code = ? AND owner NOT NULL", code)
        return address_of(owners[0]) if owners else None

    def _own(self, code: str, token: Token | None, epoch: int, now: Instant) -> None:
        self._db.execute(
            "INSERT INTO room (code, owner, epoch, due_at) VALUES (:code, :owner, :epoch, :due) "
            "ON CONFLICT DO UPDATE SET owner = :owner, epoch = :epoch, due_at = :due",
            {"code": code, "owner": token, "epoch": epoch, "due": now + RECHECK},
        )

    def _write(self, write: Write, now: Instant) -> None:
        db, code = self._db, write.code
        if write.snapshot or write.then == "delete":
            db.execute("DELETE FROM journal WHERE code = ?", [code])
            db.execute(
                "UPDATE room SET snapshot = ?, listing = ?, public = ? WHERE code = ?",
                [write.snapshot, write.listing or None, write.public, code],
            )
        if write.journal:
            db.execute("INSERT INTO journal (code, page) VALUES (?, ?)", [code, write.journal])
        db.executemany("REPLACE INTO chunk VALUES (?, ?, ?)", write.chunks)
        for match, ending in write.endings:
            db.execute("REPLACE INTO ending VALUES (?, ?, ?)", [match, now, ending])
        if write.then == "release":
            db.execute(
                "UPDATE room SET owner = NULL, due_at = ? WHERE code = ?", [write.due_at, code]
            )
        elif write.then == "delete":
            remembered = [code, self._epoch(code) + 1, now + DELETION_REMEMBERED]
            db.execute("REPLACE INTO deleted VALUES (?, ?, ?)", remembered)
            db.execute("DELETE FROM room WHERE code = ?", [code])
