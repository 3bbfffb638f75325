"""What members say to each other, and their complaints about it."""

import unicodedata
from typing import TYPE_CHECKING

from games.rooms.audience import Peer
from games.rooms.instants import Instant
from games.rooms.limits import Allowance
from games.rooms.ports import Identity, Unavailable
from games.rooms.protocol import PlayerId, React, Reacted, Report, Said, Say

if TYPE_CHECKING:
    from games.rooms.group.room import GroupRoom

LINES_REMEMBERED = 40
LINES_PER_SECOND = 1


class Chat:
    def __init__(self, room: "GroupRoom") -> None:
        self._room = room
        self._allowances: dict[PlayerId, Allowance] = {}
        """By player and not by socket, so that reconnecting does not renew one."""

    def hear(self, peer: Peer, speaker: Identity, said: Say | React | Report, now: Instant) -> None:
        room = self._room
        if not self._allowances.setdefault(speaker.id, Allowance(LINES_PER_SECOND)).spend(now):
            raise Unavailable("You are sending messages too quickly. Wait a moment.")
        match said:
            case Report(player):
                self._report(speaker.id, player)
                peer.notify("Thank you. The admins will look at it.")
            case _ if not room.record.chat:
                raise Unavailable("The host has turned chat off.")
            case React(reaction):
                room.audience.tell(Reacted(speaker.id, reaction))
            case Say(text):
                self._say(speaker, text)

    def forget(self, player: PlayerId) -> None:
        self._allowances.pop(player, None)

    def _say(self, speaker: Identity, typed: str) -> None:
        room, record = self._room, self._room.record
        if record.public and not speaker.may_chat_in_public:
            raise Unavailable("Chat in public rooms is for accounts. Sign in to join in.")
        spaced = " ".join(typed.split())
        text = "".join(each for each in spaced if unicodedata.category(each) != "Cc")
        if not text:
            raise Unavailable("Type a message first.")
        if len(text) > room.limits.chat_characters:
            raise Unavailable(f"A message holds {room.limits.chat_characters} characters at most.")
        line = Said(speaker.id, speaker.name, text)
        record.said = [*record.said, line][-LINES_REMEMBERED:]
        room.audience.tell(line)
        room.saving.need_snapshot()

    def _report(self, reporter: PlayerId, reported: PlayerId) -> None:
        room, record = self._room, self._room.record
        lines = [line for line in record.said if line.player == reported]
        if reported < 0 or reported == reporter or not (lines or reported in record.roster.tallies):
            raise Unavailable("Only another person in this room can be reported.")
        room.venue.report(reporter, reported, room.code, lines)
