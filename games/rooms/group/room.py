"""A shared room: people come, drop, return and leave, and it outlives their matches."""

from games.rooms.audience import Peer, TurnedAway
from games.rooms.group import hosting
from games.rooms.group.chat import Chat
from games.rooms.group.record import GroupRecord
from games.rooms.group.roster import Member, points_for
from games.rooms.group.starter import Starter
from games.rooms.instants import Instant
from games.rooms.ports import Ending, Identity, Unavailable
from games.rooms.protocol import (
    ClientMessage,
    Close,
    HostCommand,
    Leave,
    MemberInfo,
    React,
    Ready,
    Report,
    RoomKind,
    RoomState,
    Say,
    Sit,
    Welcome,
    encode,
)
from games.rooms.room import Arrival, Room, Venue
from games.rules.units import MOST_SEATS

NO_SUCH_ROOM = "There is no room with that code. Check it, or ask for a new link."

LARGEST_TOLD_AT_ONCE = 24
"""A larger room hears of changes once a second, or a class arriving would cost its square."""


class GroupRoom(Room):
    record: GroupRecord

    def __init__(self, record: GroupRecord, epoch: int, venue: Venue, now: Instant) -> None:
        super().__init__(record, epoch, venue)
        self.starter = Starter(self)
        self._chat = Chat(self)
        self._opened_at = now
        self._untold = False
        self._cut_off = [member for member in record.roster.people() if member.connected]
        """Members who lost their sockets through the server's doing, and should soon be back."""
        for member in record.roster.people():
            member.dropped_at = member.dropped_at or now

    @property
    def kind(self) -> RoomKind:
        return self.record.kind

    def welcome(self, peer: Peer) -> Welcome:
        return Welcome(peer.player, self.epoch, self.record.said)

    def listing(self) -> tuple[bytes, bool]:
        listing = self.record.listing()
        return encode(listing), listing.public

    def state(self, now: Instant) -> RoomState:
        record, roster, starts_at = self.record, self.record.roster, self.starter.starts_at
        seated = {member.id for member in self.starter.seated()}
        members = [
            MemberInfo(
                id=member.id,
                name=member.name,
                bot=member.bot,
                seated=member.id in seated,
                playing=member.playing,
                ready=member.ready,
                connected=member.connected,
                wins=roster.tallies[member.id].wins,
                points=roster.tallies[member.id].points,
            )
            for member in roster.members.values()
        ]
        return RoomState(
            code=record.code,
            kind=record.kind,
            host=roster.host,
            members=members,
            choice=record.choice,
            level=record.level,
            playing=self.playing,
            starts_in=None if starts_at is None else max(starts_at - now, 0),
            public=record.public,
            locked=record.locked,
            chat=record.chat,
            party=record.party.info() if record.party else None,
        )

    def unload(self, code: Close) -> None:
        super().unload(code)
        # They refer back to the room, which would then wait for a full collection to be freed.
        del self.starter, self._chat

    def reinstate(self, now: Instant) -> None:
        # Nobody could come back meanwhile, so the wait for them starts now.
        self._opened_at = now
        self._cut_off = [member for member in self.record.roster.people() if not member.connected]
        for member in self._cut_off:
            member.dropped_at = now
        super().reinstate(now)

    def changed(self) -> None:
        self._untold = True
        self.saving.need_snapshot()

    def settle(self, now: Instant, *, on_beat: bool = False) -> None:
        """Draw the consequences of whatever changed, and tell the room."""
        if self.suspended:
            return
        before = self.record.roster.host, self.starter.starts_at
        self._find_host(now)
        if not self._is_regrouping(now):
            self.starter.consider(now)
        if before != (self.record.roster.host, self.starter.starts_at):
            self.changed()
        if self._untold and (on_beat or len(self.audience.peers) <= LARGEST_TOLD_AT_ONCE):
            self._untold = False
            self.audience.tell(self.state(now))

    def _is_regrouping(self, now: Instant) -> bool:
        """Those who are quickest to reconnect must not start, or skip, a match for the rest."""
        recent = now - self._opened_at < self.limits.host_held_millis
        self._cut_off = [member for member in self._cut_off if recent and not member.connected]
        return bool(self._cut_off)

    # Coming and going.

    def admit(self, peer: Peer, arrival: Arrival, now: Instant) -> None:
        record, identity = self.record, peer.identity
        if identity:
            self._follow_sign_in(identity)
        self._check_entry(arrival)
        if identity:
            record.roster.join(identity, now)
            self.changed()
            self._find_host(now)
        self.enter(peer, now)
        self.settle(now)

    def _follow_sign_in(self, identity: Identity) -> None:
        for guest in identity.formerly:
            self.record.roster.renumber(guest, identity.id)
            if self.record.party:
                self.record.party.renumber(guest, identity.id)

    def _check_entry(self, arrival: Arrival) -> None:
        roster, identity = self.record.roster, arrival.identity
        player = identity.id if identity else None
        if player in roster.banned:
            raise TurnedAway(Close.REMOVED, "The host has banned you from this room.")
        if player in roster.members and not arrival.display:
            return
        if player not in roster.tallies and not (identity and identity.staff):
            if arrival.members_only:
                raise TurnedAway(Close.NO_ROOM, NO_SUCH_ROOM)
            if self.record.locked:
                raise TurnedAway(Close.ROOM_LOCKED, "This room is locked. Ask its host to open it.")
        displays = sum(peer.identity is None for peer in self.audience.peers)
        if len(roster.members) + displays >= MOST_SEATS + self.limits.watchers:
            raise TurnedAway(Close.ROOM_FULL, "This room is full. Open another from the home page.")

    def lost_touch(self, peer: Peer, now: Instant) -> None:
        member = self.record.roster.members.get(peer.player or 0)
        if member and not peer.present:
            member.dropped_at = now
            self.changed()
            self.settle(now)

    def dismiss(self, member: Member, code: Close, reason: str, now: Instant) -> None:
        """Take a member out of the room, and out of its match, for good."""
        roster = self.record.roster
        del roster.members[member.id]
        self._chat.forget(member.id)
        if roster.host == member.id:
            roster.host = None
        if peer := self.audience.find(member.id):
            self.expel(peer, code, reason, now)
        match = self.match
        if match and not match.saved.ending and (seat := match.seat_of(member.id)) is not None:
            match.leave(seat, now)
            self.after_play(now)
        self.changed()

    def _find_host(self, now: Instant) -> None:
        roster, limits = self.record.roster, self.limits
        in_match = [seat.player for seat in self.match.saved.seats] if self.match else []
        if self.kind == "quick" or (heir := roster.heir(in_match if self.playing else ())) is None:
            return
        host = roster.members.get(roster.host or 0)
        if host and host.connected:
            idle_since = now - limits.host_idle_millis
            gone = not self.playing and host.active_at <= idle_since < heir.active_at
        else:
            # A host who is reloading, or has yet to arrive, keeps the role for a moment.
            away_since = (host.dropped_at if host else None) or self._opened_at
            gone = roster.host is None or now - away_since >= limits.host_held_millis
        if gone:
            roster.host = heir.id

    def keep_house(self, now: Instant) -> None:
        record, limits = self.record, self.limits
        for member in list(record.roster.people()):
            if member.dropped_at is not None and now - member.dropped_at >= limits.seat_held_millis:
                self.dismiss(member, Close.LEFT, "", now)
        if record.empty_since is not None and now - record.empty_since >= limits.empty_room_millis:
            self.abandon(now)
            self.retire("delete")
        else:
            self.settle(now, on_beat=True)

    # The evening.

    def command(self, peer: Peer, message: ClientMessage, now: Instant) -> None:
        assert peer.identity is not None
        member = self.record.roster.members[peer.identity.id]
        member.active_at = now
        match message:
            case Say() | React() | Report():
                self._chat.hear(peer, peer.identity, message, now)
                return
            case Ready(ready):
                member.ready = ready
            case Sit(playing):
                member.playing, member.ready = playing, False
            case Leave():
                self.dismiss(member, Close.LEFT, "You left the room.", now)
            case _ if isinstance(message, HostCommand):
                hosting.obey(self, peer, message, now)
            case _:
                raise Unavailable("A match with others cannot be paused or restarted.")
        self.changed()
        self.settle(now)

    def concluded(self, ending: Ending, now: Instant) -> None:
        record, roster = self.record, self.record.roster
        places = [result.place for result in ending.seats]
        for result in ending.seats:
            if (tally := roster.tallies.get(result.player)) and not result.left:
                tally.wins += result.place == 1
                tally.points += points_for(result.place, places)
        if host := roster.members.get(roster.host or 0):
            host.active_at = now
        if record.party and not record.party.finished:
            record.party.score_heat(ending.seats)
        self.changed()
        self.settle(now, on_beat=True)
