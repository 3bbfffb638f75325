"""Decides who has a seat in a shared room's next match, and when that match starts."""

from functools import partial
from typing import TYPE_CHECKING

from games.rooms.group.party import party_choice
from games.rooms.group.roster import Member
from games.rooms.instants import Instant
from games.rooms.play.setup import look_up
from games.rooms.ports import Prepared, Unavailable
from games.rooms.protocol import Choice, Notice, SeatInfo
from games.rules.units import Millis

if TYPE_CHECKING:
    from games.rooms.group.room import GroupRoom


class Starter:
    def __init__(self, room: "GroupRoom") -> None:
        self._room, self._record = room, room.record
        self.starts_at: Instant | None = None
        self.preparing = False

    def seated(self) -> list[Member]:
        """Who would play if the match started now. A dropped member's seat is held."""
        record = self._record
        wanting = record.roster.in_turn()
        if record.party and not record.party.finished:
            heat = record.party.next_heat([member.id for member in wanting])
            return [record.roster.members[player] for player in heat]
        return wanting[: look_up(record.choice)[1].seats[1]]

    def consider(self, now: Instant) -> None:
        """Start if it is time to, and otherwise keep `starts_at` true."""
        room = self._room
        if room.playing or self.preparing:
            self.starts_at = None
            return
        self._advance_party()
        seated = self.seated()
        people = [member for member in seated if not member.bot and member.connected]
        ready = [member for member in people if member.ready]
        bots = [member for member in seated if member.bot]
        wait, lineup = self._wait_for_everyone(), people + bots
        if wait is None and len(ready) * 2 >= len(people):
            wait, lineup = room.limits.ready_wait_millis, ready + bots
        if wait is None or not self._can_play(lineup):
            self.starts_at = None
        elif len(ready) == len(people) or (self.starts_at is not None and now >= self.starts_at):
            self.start(lineup)
        elif self.starts_at is None:
            self.starts_at = now + wait

    def start(self, lineup: list[Member]) -> None:
        room, choice = self._room, self._record.choice
        if not self._can_play(lineup):
            fewest = look_up(choice)[1].seats[0]
            raise Unavailable(f"This needs {fewest} players. Invite a friend, or add a bot.")
        self.preparing, self.starts_at = True, None
        people = [member.id for member in lineup if not member.bot]
        room.venue.prepare(room, choice, people, partial(self._begin, choice, lineup))

    def _wait_for_everyone(self) -> Millis | None:
        """The wait before a match that starts whether or not people say that they are ready."""
        record, limits = self._record, self._room.limits
        if record.party and record.party.under_way:
            return limits.party_break_millis
        if record.kind == "quick" and not record.roster.matches:
            return limits.quick_wait_millis
        return None

    def _can_play(self, lineup: list[Member]) -> bool:
        party = self._record.party
        # Whoever is left alone in a party's heat gets a bot, so that the party can go on.
        fewest = 1 if party and party.under_way else look_up(self._record.choice)[1].seats[0]
        return len(lineup) >= fewest and any(not member.bot for member in lineup)

    def _advance_party(self) -> None:
        record = self._record
        here = [each.id for each in record.roster.people() if each.playing and each.connected]
        if record.party and record.party.move_on_if_played(here):
            self._room.changed()
            if not record.party.finished:
                record.choice = party_choice(record.party.games[record.party.done])
                record.level = None

    def _begin(
        self, choice: Choice, lineup: list[Member], prepared: Prepared | Unavailable, now: Instant
    ) -> None:
        room, record, roster = self._room, self._record, self._record.roster
        self.preparing = False
        for member in roster.people():
            member.ready = False
        lineup = [member for member in roster.members.values() if member in lineup]
        if isinstance(prepared, Unavailable):
            room.audience.tell(Notice(str(prepared)))
        elif choice == record.choice and self._can_play(lineup):
            if record.party and record.party.finished:
                record.party = None
            elif record.party:
                wanting = [member.id for member in roster.in_turn()]
                record.party.start_heat([member.id for member in lineup], wanting)
            if len(lineup) == 1:
                lineup.append(next(iter(roster.bots()), None) or roster.add_bot("normal"))
            roster.take_turns(lineup)
            record.level = prepared.level_info
            seats = [
                SeatInfo(member.id, member.name, member.bot, prepared.bests.get(member.id))
                for member in lineup
            ]
            room.begin(prepared, seats, now)
        room.changed()
        room.settle(now)
