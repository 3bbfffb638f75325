"""What a room store promises. Each call is atomic, and blocks, so the loop makes none itself.

A process holds one lease, named by a token, and a room belongs to a token for as long as that
lease lives. One renewal therefore keeps all of a process's rooms.
"""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, Protocol, TypeAlias

from msgspec import Struct

from games.rooms.instants import Instant
from games.rooms.protocol import MatchId
from games.rules.units import MINUTE, Millis

Token: TypeAlias = str
"""The address of the process that holds the lease, a slash, and a random part."""

RECHECK: Final[Millis] = MINUTE
"""How soon a room is due again unless it is released, in case its owner has died."""

DELETION_REMEMBERED: Final[Millis] = 60 * MINUTE
"""For this long, a stalled former owner cannot bring a deleted room back."""


def address_of(token: Token) -> str:
    return token.partition("/")[0]


class StoreAway(Exception):
    """The store cannot be reached, or no longer knows the caller's lease."""


class ReplayChunk(NamedTuple):
    match: MatchId
    number: int
    data: bytes


class Write(Struct, gc=False):
    """Either a page of the journal alone, or a snapshot with all that goes with it."""

    code: str
    journal: bytes = b""
    snapshot: bytes = b""
    """Replaces the last one, its journal and its listing."""
    listing: bytes = b""
    public: bool = False
    chunks: Sequence[ReplayChunk] = ()
    endings: Sequence[tuple[MatchId, bytes]] = ()
    then: Literal["keep", "release", "delete"] = "keep"
    due_at: Instant = 0
    """When a released room next needs an owner, even if nobody comes to it."""


class Receipt(NamedTuple):
    lost: list[str]
    """Rooms that belong to someone else. Nothing was written for them."""
    lapsed: list[Token]


class Claimed(NamedTuple):
    epoch: int
    snapshot: bytes | None
    journal: list[bytes]


class OwnedBy(NamedTuple):
    token: Token


class RoomStore(Protocol):
    def open_lease(self, token: Token, length: Millis) -> None: ...

    def close_lease(self, token: Token) -> None: ...

    def write(
        self,
        token: Token,
        length: Millis,
        writes: Sequence[Write],
        now: Instant,
        watch: Sequence[Token] = (),
    ) -> Receipt:
        """Renew the lease, write to the rooms that it owns, and say which of `watch` lapsed."""

    def create(self, first: Write, now: Instant) -> bool:
        """Store a room that has no owner yet, unless its code is taken."""

    def claim(
        self, code: str, token: Token, now: Instant, want: Literal["ask", "take", "make"]
    ) -> Claimed | OwnedBy | None:
        """Find a room's owner, or else become it. `ask` never takes; `make` needs no room."""

    def reclaim(self, epochs: dict[str, int], token: Token, now: Instant) -> list[str]:
        """Take back rooms held in memory, each at its next epoch. Returns those taken since.

        A process may ask again under a new lease, if it never heard the answer.
        """

    def exists(self, code: str) -> bool: ...

    def snapshots(self) -> list[bytes]:
        """Of every room, for a backup."""

    def listings(self, *, public_only: bool) -> list[bytes]: ...

    def take_due_rooms(self, now: Instant, most: int) -> list[str]:
        """Rooms that should have an owner by now. Each comes up again after `RECHECK`."""

    def endings_before(self, instant: Instant, most: int) -> list[bytes]:
        """Endings that were stored by then, and are still not in the database."""

    def replay(self, match: MatchId) -> list[bytes]: ...

    def forget(self, match: MatchId) -> None:
        """Drop a match's ending and replay, once the database has them."""
