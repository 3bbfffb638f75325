from collections import defaultdict
from dataclasses import asdict

import msgspec
import pytest
from redis import Redis

from games.rules.bomber.game import GAME
from games.rules.bomber.state import Action
from games.rules.bomber.view import View
from games.rules.contract import Timing
from games.rules.luck import Stream
from games.rules.match import Match
from games.rules.units import SECOND, TICK
from tests.rules.bomber.playing import ARENAS, seed
from tests.services import wait_for
from tests.sockets import Guest, start_match

BRAWL_TICKS = 300
FRAME_HEADER_BYTES = 2


class Client:
    """A socket that a bot steers, and that keeps every picture it was given."""

    def __init__(self, socket, number):
        self.socket, self.pictures, self.sizes = socket, {}, {}
        self.actions, self.answered_on = [], []
        self._number, self._bot = number, None
        socket.on_frame = self._take_frame

    def _take_frame(self):
        socket, picture = self.socket, self.socket.view
        tick = picture["tick"]
        self.pictures[tick] = picture
        self.sizes[tick] = socket.bytes_received + FRAME_HEADER_BYTES * socket.frame
        self.answered_on += [tick] * (socket.applied - len(self.answered_on))
        if action := self._choose(msgspec.convert(picture, View)):
            self.actions.append(action)
            socket.act(asdict(action))

    def _choose(self, view):
        """A real brawl, and then all but the first seat sit on bombs to keep the match short."""
        seat = self.socket.seat
        if view.tick < BRAWL_TICKS:
            self._bot = self._bot or GAME.bot("hard", seat, Stream(seed(self._number), "bot"))
            return self._bot.think(view, view.tick * TICK).action
        if view.tick % 5 == 0 and view.alive[seat]:
            return Action(view.tick + 2, "still", bomb=seat > 0)
        return None


def seed_of(site, code):
    snapshot = Redis.from_url(site.env["REDIS_URL"]).hget(f"blockyard:room:{code}", "snapshot")
    match = snapshot and msgspec.msgpack.decode(snapshot)["match"]
    return match and match["seed"]


def true_pictures(match_seed, clients):
    """The rules are deterministic, so the seed and the inputs give the server's own boards."""
    arrivals = defaultdict(list)
    for client in clients:
        for action, tick in zip(client.actions, client.answered_on, strict=False):
            arrivals[tick].append((client.socket.seat, action))
    arena = next(iter(ARENAS.values()))
    match = Match.start(GAME, GAME.mode("free-for-all"), seats=8, seed=match_seed, level=arena)
    pictures, tick = {}, 0
    while not match.state.over:
        tick += 1
        for seat, action in arrivals[tick]:
            match.act(seat, action, Timing(match.state.now, None))
        match.advance(tick * TICK)
        pictures[tick] = msgspec.msgpack.decode(msgspec.msgpack.encode(match.view(0)))
    return pictures


@pytest.fixture(scope="module")
def played(site):
    guests = [Guest(site) for _ in range(8)]
    code = guests[0].open_room("bomber")
    clients = [Client(guest.join(code), number) for number, guest in enumerate(guests)]
    sockets = [client.socket for client in clients]
    start_match(sockets)
    match_seed = wait_for(lambda: seed_of(site, code))
    for socket in sockets:
        socket.until(lambda each: each.outcome, seconds=150).close()
    return clients, true_pictures(match_seed, clients)


def test_eight_sockets_see_the_servers_board_on_every_tick_of_a_full_match(played):
    clients, truth = played
    assert truth[len(truth)]["round"] >= 3
    for client in clients:
        assert client.socket.refusals == []
        assert list(client.pictures) == list(truth)
        assert [tick for tick in truth if client.pictures[tick] != truth[tick]] == []


def test_eight_players_cost_each_other_under_two_kilobytes_a_second(played):
    clients, truth = played
    for client in clients:
        for last in (BRAWL_TICKS, len(truth)):
            rate = (client.sizes[last] - client.sizes[1]) * SECOND / ((last - 1) * TICK)
            assert rate < 2000
