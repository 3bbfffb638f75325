"""What a host can do. Every one of these is checked here, whatever the page offered."""

from functools import partial
from typing import TYPE_CHECKING

from games.rooms.audience import Peer
from games.rooms.group.party import Party, party_choice
from games.rooms.group.roster import Member
from games.rooms.instants import Instant
from games.rooms.play.setup import look_up
from games.rooms.ports import Prepared, Unavailable
from games.rooms.protocol import (
    AddBot,
    Choice,
    Choose,
    Close,
    Configure,
    HandOver,
    HostCommand,
    PlanParty,
    PlayerId,
    Remove,
    Start,
)
from games.rules.units import MOST_SEATS

if TYPE_CHECKING:
    from games.rooms.group.room import GroupRoom


def obey(room: "GroupRoom", peer: Peer, command: HostCommand, now: Instant) -> None:
    record, roster = room.record, room.record.roster
    if record.kind == "quick":
        alone = sum(member.connected for member in roster.people()) == 1
        if not (isinstance(command, AddBot) and alone):
            raise Unavailable("A quick match has no host.")
    elif peer.player != roster.host:
        raise Unavailable("Only the host can do that.")

    match command:
        case Remove(player, ban):
            _remove(room, _member(room, player), ban, now)
        case HandOver(player):
            heir = _member(room, player)
            if heir.bot or not heir.connected:
                raise Unavailable("The host must be a person who is here.")
            roster.host, heir.active_at = heir.id, now
        case Configure():
            for switch in command.__struct_fields__:
                if (setting := getattr(command, switch)) is not None:
                    setattr(record, switch, setting)
        case AddBot(skill):
            if len(roster.in_turn()) >= MOST_SEATS or len(roster.bots()) >= MOST_SEATS - 1:
                raise Unavailable("Every seat is taken.")
            roster.add_bot(skill)
        case _ if room.playing or room.starter.preparing:
            raise Unavailable("Wait until this match is over.")
        case Start():
            room.starter.start([member for member in room.starter.seated() if member.connected])
        case Choose(choice):
            if look_up(choice)[1].solo or choice.challenge is not None:
                raise Unavailable("That is for one player. Choose something to play together.")
            room.venue.prepare(room, choice, [], partial(_choose, room, peer, choice))
        case PlanParty(games):
            choices = [party_choice(game) for game in games]
            record.party = Party(games) if games else None
            if choices:
                record.choice, record.level = choices[0], None


def _member(room: "GroupRoom", player: PlayerId) -> Member:
    member = room.record.roster.members.get(player)
    if member is None:
        raise Unavailable("They are no longer in this room.")
    return member


def _remove(room: "GroupRoom", member: Member, ban: bool, now: Instant) -> None:
    roster = room.record.roster
    if member.id == roster.host:
        raise Unavailable("You cannot remove yourself. Leave the room instead.")
    if member.bot and room.playing:
        raise Unavailable("Wait until this match is over.")
    if ban and not member.bot:
        roster.banned.append(member.id)
    room.dismiss(member, Close.REMOVED, "The host removed you from the room.", now)
    del roster.tallies[member.id]


def _choose(
    room: "GroupRoom", host: Peer, choice: Choice, prepared: Prepared | Unavailable, now: Instant
) -> None:
    if isinstance(prepared, Unavailable):
        host.notify(str(prepared))
    elif not room.playing:
        record = room.record
        record.choice, record.level, record.party = choice, prepared.level_info, None
        room.changed()
        room.settle(now)
