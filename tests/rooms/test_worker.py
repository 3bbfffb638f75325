"""A real worker and store, with their waits put in an awkward order."""

import asyncio
import threading

import pytest

from games.rooms import instants
from games.rooms.consumer import RoomConsumer
from games.rooms.limits import Limits
from games.rooms.play.clock import SLOT
from games.rooms.ports import Identity, Prepared
from games.rooms.protocol import Choice
from games.rooms.room import Arrival
from games.rooms.store.contract import Write
from games.rooms.store.in_sqlite import SqliteStore
from games.rooms.worker.worker import Worker
from games.rules.units import MINUTE, TICK
from tests.rooms.rig import Rig

ANN = Identity(1, "Ann")
ARRIVAL = Arrival("ROOM", ANN, Choice("puzzle", "endless"))


class Site:
    def __init__(self):
        self.answering = {"slow": threading.Event()}

    def identify(self, session):
        if session in self.answering:
            assert self.answering[session].wait(60)
        return ANN

    def prepare(self, choice, players):
        return Prepared()


class Wire:
    heard = closed = None

    def listen(self, receive):
        pass

    def send(self, data):
        self.heard = data

    def close(self, code, reason):
        self.closed = code


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


@pytest.fixture
def start_worker(tmp_path):
    async def start():
        worker = Worker(Site(), SqliteStore(tmp_path / "rooms"), Limits(lease_millis=MINUTE))
        await worker.relay.subscribe()
        await worker.keeper.flush()
        return worker

    return start


@pytest.fixture
def stall_during(monkeypatch):
    """Makes a call take longer than a lease lasts."""
    real_now = instants.now

    def patch(owner, name):
        call = getattr(owner, name)

        def slowly(*args):
            monkeypatch.setattr(instants, "now", lambda: real_now() + 2 * MINUTE)
            return call(*args)

        monkeypatch.setattr(owner, name, slowly)

    return patch


def test_rooms_stay_paused_if_the_lease_runs_out_while_they_are_taken_back(
    start_worker, stall_during
):
    async def scenario():
        worker = await start_worker()
        await worker.enter(ARRIVAL, Wire())
        room = worker.rooms["ROOM"]
        await until(lambda: room.match)
        worker.keeper.lapse("The store is away.")
        stall_during(worker.keeper.store, "reclaim")
        await worker.keeper.flush()
        assert (room.suspended, room.match.clock.state) == (True, "waiting")
        await worker.keeper.flush()
        assert not room.suspended

    asyncio.run(scenario())


def test_no_match_begins_if_the_lease_runs_out_while_it_is_prepared(start_worker, stall_during):
    async def scenario():
        worker, wire = await start_worker(), Wire()
        stall_during(worker.site, "prepare")
        await worker.enter(ARRIVAL, wire)
        room = worker.rooms["ROOM"]
        worker.scheduler.forget(room)
        await until(lambda: room.suspended)
        assert room.match is None

    asyncio.run(scenario())


def test_no_match_goes_on_if_the_lease_runs_out_while_it_is_claimed(start_worker, stall_during):
    async def scenario():
        worker, rig = await start_worker(), Rig()
        rig.race()
        worker.keeper.store.create(Write("ROOM", snapshot=rig.snapshot), rig.now)
        stall_during(worker.keeper.store, "claim")
        await worker.claims.adopt("ROOM")
        assert worker.rooms["ROOM"].match.clock.state == "waiting"

    asyncio.run(scenario())


def test_real_time_matches_that_start_together_tick_in_different_slots(start_worker):
    async def scenario():
        worker = await start_worker()
        for number in range(TICK // SLOT):
            await worker.enter(Arrival(f"ROOM{number}", ANN, Choice("bomber", "survival")), Wire())
        await until(lambda: all(room.match for room in worker.rooms.values()))
        return sorted(room.match.clock.zero % TICK for room in worker.rooms.values())

    assert asyncio.run(scenario()) == list(range(0, TICK, SLOT))


def test_a_socket_that_gave_up_waiting_does_not_take_the_seat_from_the_next(start_worker):
    def connect(worker, session):
        wire, events = Wire(), asyncio.Queue()
        scope = {
            "worker": worker,
            "take_wire": lambda: wire,
            "client": ["127.0.0.1", 0],
            "cookies": {"sessionid": session},
            "query_string": b"",
            "url_route": {"kwargs": {"player": 1, "game": "puzzle", "mode": "endless"}},
        }
        events.put_nowait({"type": "websocket.connect"})
        running = RoomConsumer()(scope, events.get, asyncio.Queue().put)
        return wire, events, asyncio.create_task(running)

    async def scenario():
        worker = await start_worker()
        _, events, abandoned = connect(worker, "slow")
        events.put_nowait({"type": "websocket.disconnect"})
        wire, _, _ = connect(worker, "quick")
        await until(lambda: wire.heard)
        worker.site.answering["slow"].set()
        await abandoned
        assert wire.closed is None

    asyncio.run(scenario())
