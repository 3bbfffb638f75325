"""What is stored of a shared room, and what the directory says of it."""

from typing import Literal

import msgspec
from msgspec import Struct

from games.rooms.group.party import Party
from games.rooms.group.roster import Roster
from games.rooms.instants import Instant
from games.rooms.protocol import LevelInfo, RoomKind, Said
from games.rooms.room import RoomRecord
from games.rules.units import MOST_SEATS


class Listing(Struct, frozen=True):
    code: str
    game: str
    mode: str
    host: str | None
    """The host's name."""
    players: int
    watchers: int
    playing: bool
    public: bool
    kind: RoomKind
    created_at: Instant = 0
    gathering: bool = False
    """A quick match that has not begun, and has a seat free."""
    rating: int | None = None


decode_listing = msgspec.msgpack.Decoder(Listing).decode


class GroupRecord(RoomRecord, kw_only=True, tag="group"):
    kind: Literal["friends", "quick"]
    roster: Roster
    created_at: Instant
    level: LevelInfo | None = None
    party: Party | None = None
    said: list[Said] = []
    public: bool = False
    locked: bool = False
    chat: bool = True
    rating: int | None = None
    """Of the player who opened a quick match."""

    def listing(self) -> Listing:
        roster = self.roster
        here = [member for member in roster.members.values() if member.connected]
        players = min(sum(member.playing for member in here), MOST_SEATS)
        host = roster.members.get(roster.host or 0)
        # Whoever opened the room is on their way to it, until it has had a visitor.
        awaited = any(not member.bot for member in here) or not roster.tallies
        return Listing(
            code=self.code,
            game=self.choice.game,
            mode=self.choice.mode,
            host=host.name if host else None,
            players=players,
            watchers=len(here) - players,
            playing=self.match is not None and not self.match.announced,
            public=self.public and not self.locked and awaited,
            kind=self.kind,
            created_at=self.created_at,
            gathering=self.kind == "quick" and not roster.matches and players < MOST_SEATS,
            rating=self.rating,
        )
