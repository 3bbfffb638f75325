"""Who is in a room, who hosts it, and whose turn it is to play."""

from collections.abc import Container, Iterator, Sequence
from itertools import count

from msgspec import Struct

from games.rooms.instants import Instant
from games.rooms.ports import Identity
from games.rooms.protocol import BotSkill, PlayerId
from games.rules.units import MOST_SEATS

BOT_NAMES = ("Bolt", "Cog", "Pixel", "Rivet", "Sprocket", "Widget", "Gizmo", "Dynamo")
REMEMBERED_VISITORS = 1000


class Member(Struct, kw_only=True):
    id: PlayerId
    name: str
    bot: BotSkill | None = None
    playing: bool = True
    ready: bool = False
    dropped_at: Instant | None = None
    active_at: Instant = 0

    @property
    def connected(self) -> bool:
        return self.dropped_at is None


class Tally(Struct):
    wins: int = 0
    points: int = 0
    last_turn: int = 0


def points_for(place: int, places: Sequence[int]) -> int:
    """16 for first, and two fewer for each place after. A tie splits its places' points."""
    return 2 * (MOST_SEATS + 1 - place) - (places.count(place) - 1)


class Roster(Struct):
    host: PlayerId | None
    members: dict[PlayerId, Member] = {}
    tallies: dict[PlayerId, Tally] = {}
    """Kept after a member has gone, so that they come back to their points and past a lock."""
    banned: list[PlayerId] = []
    matches: int = 0

    def people(self) -> Iterator[Member]:
        return (member for member in self.members.values() if not member.bot)

    def bots(self) -> list[Member]:
        return [member for member in self.members.values() if member.bot]

    def join(self, identity: Identity, now: Instant) -> None:
        member = self.members.setdefault(identity.id, Member(id=identity.id, name=identity.name))
        member.name, member.dropped_at, member.active_at = identity.name, None, now
        self.tallies.setdefault(identity.id, Tally())
        if len(self.tallies) > REMEMBERED_VISITORS:
            del self.tallies[next(gone for gone in self.tallies if gone not in self.members)]

    def add_bot(self, skill: BotSkill) -> Member:
        bot_id = next(each for each in count(-1, -1) if each not in self.members)
        name = BOT_NAMES[(-bot_id - 1) % len(BOT_NAMES)]
        bot = self.members[bot_id] = Member(id=bot_id, name=name, bot=skill, ready=True)
        self.tallies[bot_id] = Tally()
        return bot

    def renumber(self, guest: PlayerId, account: PlayerId) -> None:
        """A guest has signed in. All that was theirs here passes to the account."""
        if guest in self.banned and account not in self.banned:
            self.banned.append(account)
        if account in self.members:
            return
        if guest in self.tallies:
            self.tallies[account] = self.tallies.pop(guest)
        if guest in self.members:
            self.members[guest].id = account
            self.members = {member.id: member for member in self.members.values()}
        if self.host == guest:
            self.host = account

    def in_turn(self) -> list[Member]:
        """Those who want a seat: people before bots, and whoever has waited longest first."""
        return sorted(
            (member for member in self.members.values() if member.playing),
            key=lambda member: (bool(member.bot), self.tallies[member.id].last_turn),
        )

    def take_turns(self, lineup: list[Member]) -> None:
        """Those who are about to play go to the back of the queue, in the order they stood."""
        self.matches += 1
        for place, member in enumerate(each for each in self.in_turn() if each in lineup):
            self.tallies[member.id].last_turn = self.matches * MOST_SEATS + place

    def heir(self, in_match: Container[PlayerId]) -> Member | None:
        """Who should host if the host cannot: a connected player, failing that a watcher."""
        others = (each for each in self.people() if each.connected and each.id != self.host)
        return max(
            others,
            key=lambda member: (member.id in in_match, member.playing, member.active_at),
            default=None,
        )
