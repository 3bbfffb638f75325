"""What a room has yet to get into the store."""

from typing import TYPE_CHECKING, Literal

from games.rooms.instants import Instant
from games.rooms.ports import Ending
from games.rooms.protocol import encode
from games.rooms.store.contract import ReplayChunk, Write
from games.rules.units import Millis

if TYPE_CHECKING:
    from games.rooms.room import Room

JOURNAL_PAGES = 40
SNAPSHOT_BYTES_PER_PAGE = 128
"""A large snapshot is followed by more pages, so that a long match costs no more for each move."""

LONGEST_PAGE: Millis = 750
"""However slowly its pages fill, a journal is replaced after this long for each."""


class Saving:
    """Chunks and endings stay here until the store confirms them, so a failed write loses none."""

    def __init__(self) -> None:
        self.chunks: list[ReplayChunk] = []
        self.endings: list[Ending] = []
        self.fate: Literal["keep", "release", "delete"] = "keep"
        self.due_at: Instant = 0
        self.snapshot_needed = False
        self._pages_left = 0
        self._stale_at: Instant = 0

    def need_snapshot(self) -> None:
        self.snapshot_needed = True

    def next_write(self, room: "Room", now: Instant) -> Write | None:
        match = room.match
        if not (self.snapshot_needed or (match and match.unwritten)):
            return None
        if match:
            match.unwritten, match.being_stored = False, match.saved.applied.copy()
            if self._pages_left and now <= self._stale_at and not self.snapshot_needed:
                self._pages_left -= 1
                return Write(room.code, match.take_journal())
        self.snapshot_needed = False
        if match:
            self.chunks += match.save()
        listing, public = room.listing()
        snapshot = encode(room.record)
        self._pages_left = max(JOURNAL_PAGES, len(snapshot) // SNAPSHOT_BYTES_PER_PAGE)
        self._stale_at = now + self._pages_left * LONGEST_PAGE
        return Write(
            room.code,
            snapshot=snapshot,
            listing=listing,
            public=public,
            chunks=self.chunks.copy(),
            endings=[(ending.match, encode(ending)) for ending in self.endings],
            then=self.fate,
            due_at=self.due_at,
        )

    def confirm_inputs(self, room: "Room") -> None:
        if match := room.match:
            match.stored = match.being_stored

    def confirm(self, room: "Room", write: Write, now: Instant) -> None:
        self.confirm_inputs(room)
        if write.snapshot:
            del self.chunks[: len(write.chunks)]
            for _ in write.endings:
                room.ending_stored(self.endings.pop(0), now)
