"""The server's solo room, which here also seats bots when the mode has rivals."""

from games.rooms.group.roster import Roster
from games.rooms.instants import Instant
from games.rooms.play.setup import look_up
from games.rooms.ports import Prepared
from games.rooms.protocol import BotSkill, SeatInfo
from games.rooms.room import Venue
from games.rooms.solo import SoloRecord, SoloRoom

TABLE = 4
"""Enough for two teams, and few enough bots for a phone to think for."""


class DeviceRoom(SoloRoom):
    def __init__(self, record: SoloRecord, venue: Venue, skill: BotSkill) -> None:
        super().__init__(record, 1, venue)
        self._skill = skill

    def begin(self, prepared: Prepared, seats: list[SeatInfo], now: Instant) -> None:
        _, mode = look_up(self.record.choice)
        fewest, most = mode.seats
        roster = Roster(host=None)
        bots = [roster.add_bot(self._skill) for _ in range(min(max(TABLE, fewest), most) - 1)]
        rivals = [SeatInfo(bot.id, bot.name, bot.bot) for bot in bots]
        super().begin(prepared, seats + rivals, now)
