"""Fills a site with simulated players, alone and in rooms of four."""

import asyncio
import json
import random
from itertools import cycle

from games.rules.registry import all_games
from tests.bench.player import Player
from tests.bench.tally import Tally

ROOM = 4
JOINING_AT_ONCE = 16
# Everyone comes from one address, and one guest opens every room.
LIMITS = dict.fromkeys(
    ["sockets_per_address", "rooms_per_player_hour", "rooms_per_address_hour"], 10**6
)

GUESTS_AND_ROOMS = """
import json, secrets
from datetime import timedelta
from django.contrib.sessions.backends.db import SessionStore
from django.utils import timezone
from games.players.guests import GUEST_KEY
from games.rooms import lobby
from games.rooms.protocol import Choice
from games.rules.registry import all_games

names = [secrets.token_hex(8) for _ in range({guests})]
guests = Player.objects.bulk_create(Player(username=n, name_key=n, is_guest=True) for n in names)
Session.objects.bulk_create(
    Session(g.username, SessionStore().encode({{GUEST_KEY: g.pk}}), timezone.now() + timedelta(1))
    for g in guests
)
codes = {{}}
for game, count in {rooms}.items():
    choice = Choice(game, all_games()[game].first_mode(solo=False).id)
    codes[game] = [lobby.open_room(choice, guests[0].pk) for _ in range(count)]
print(json.dumps([[(guest.pk, guest.username) for guest in guests], codes]))
"""


def mix(games, players, solo_share):
    """Parties, as a game and a size, that share these players equally among the games."""
    solo = int(players * solo_share)
    sizes = [1] * solo + [ROOM] * ((players - solo) // ROOM)
    parties = list(zip(cycle(games), sizes))
    random.shuffle(parties)
    return parties


class Crowd:
    def __init__(self, site, kinds, spare_guests=0, spare_rooms=0):
        """Stores the guests and rooms that `kinds` of party need. Page loads are timed apart."""
        self.url, self.tally, self.parties = site.url, Tally(), []
        rooms = dict.fromkeys((game for game, size in kinds if size > 1), spare_rooms)
        for game, size in kinds:
            if size > 1:
                rooms[game] += 1
        guests = sum(size for _, size in kinds) + spare_guests
        made = site.shell(GUESTS_AND_ROOMS.format(guests=guests, rooms=rooms))
        self.guests, self.codes = json.loads(made)
        self._kinds = kinds

    @property
    def players(self):
        return [player for party in self.parties for player in party]

    def player(self, game, path, company=1):
        guest, session = self.guests.pop()
        address = self.url.replace("http", "ws", 1) + path.format(guest=guest)
        return Player(self.tally, game, address, session, company)

    def party(self, game, size):
        if size == 1:
            return [self.player(game, f"/ws/solo/{{guest}}/{game}/{all_games()[game].main_mode}/")]
        path = f"/ws/r/{self.codes[game].pop()}/"
        return [self.player(game, path, size) for _ in range(size)]

    async def arrive(self, before_joining=None):
        """Returns once every party has begun to play. Some are between matches by then."""
        self.parties = [self.party(*kind) for kind in self._kinds]
        waiting = iter(self.parties)

        async def usher():
            for party in waiting:
                if before_joining:
                    await before_joining(party)
                await join(party)

        await asyncio.gather(*(usher() for _ in range(JOINING_AT_ONCE)))
        await until(lambda: all(each.has_begun for each in self.players))

    async def turn_over(self, share_a_second):
        """Parties leave in mid-match, and new ones of the same kind take their places."""
        loop = asyncio.get_running_loop()
        async with asyncio.TaskGroup() as joining:
            due = loop.time()
            while True:
                due += random.expovariate(share_a_second * len(self.parties))
                await asyncio.sleep(due - loop.time())
                place = random.randrange(len(self.parties))
                if all(player.sync for player in self.parties[place]):
                    joining.create_task(self.replace(place))

    async def replace(self, place):
        await self.stock_up(*self._kinds[place])
        for player in self.parties[place]:
            player.leave()
        party = self.parties[place] = self.party(*self._kinds[place])
        await join(party)

    async def stock_up(self, game, size):
        """Make sure of guests and a room for one more party. These were all stored beforehand."""

    def disperse(self):
        for player in self.players:
            player.vanish()


async def join(party):
    await asyncio.gather(*(player.connect() for player in party))
    await until(lambda: all(player.room or player.gone for player in party))


async def until(condition, seconds=120):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
