"""Crowds against the real server, with Redis, PostgreSQL, the journal and every check."""

import asyncio
import gc
import re
from collections import Counter
from contextlib import ExitStack, contextmanager
from math import inf

from tests.bench.cores import Meter, on_server_core, resident_bytes
from tests.bench.crowd import LIMITS, ROOM, Crowd, join, mix
from tests.bench.player import Player
from tests.bench.tally import spread_ms
from tests.services import PostgresServer, RedisServer, Site

TURNOVER = 0.02
SETTLING_SECONDS = 3


class MoversSite(Site):
    program = ("-m", "tests.bench.movers.manage")


@contextmanager
def servers(kind=Site, workers=1):
    """Yields Redis and the workers, which share the server's core. PostgreSQL stays off it."""
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer(persistent=True))
        postgres = stack.enter_context(PostgresServer())
        sites = [
            stack.enter_context(kind(redis.url, postgres.url, LIMITS, env={"SECRET_KEY": "k" * 60}))
            for _ in range(workers)
        ]
        yield on_server_core(redis, *sites)
        for site in sites:
            assert "Traceback" not in site.log(), site.log()
            site.kill()


def slots_by_lateness(site):
    """The server's own count of the scheduler's slots that ran within each bound, in ms."""
    buckets = re.findall(r'tick_lateness_seconds_bucket{le="(.*)"} (.*)', site.metrics())
    return Counter({float(bound) * 1000: float(count) for bound, count in buckets})


async def watch(crowd, services, seconds):
    await asyncio.sleep(SETTLING_SECONDS)
    # A collection in this process would look like a stall in the server.
    gc.disable()
    slots_before = await asyncio.to_thread(slots_by_lateness, services[1])
    tally, players, meter = crowd.tally, len(crowd.players), Meter(services)
    tally.start_over()
    await asyncio.sleep(seconds)
    figures = meter.per_frame(tally.frames, players) | {
        "moves_per_player_second": tally.moves / players / meter.seconds,
        "matches_ended": len(tally.outcomes) - tally.outcomes_before,
        "tick_lateness_ms": spread_ms(tally.lateness),
        "move_to_frame_ms": spread_ms(tally.answers),
        "refusals": tally.refusals,
    }
    late = await asyncio.to_thread(slots_by_lateness, services[1]) - slots_before
    figures["worst_stall_under_ms"] = min(bound for bound in late if late[bound] == late[inf])
    gc.enable()
    assert not tally.closes, f"Sockets closed, by code: {tally.closes}"
    if not tally.lateness:
        del figures["frames_delivered"]
    return {name: figure for name, figure in figures.items() if figure != {}}


async def movers(players, seconds, relayed=False):
    with servers(MoversSite, 1 + relayed) as services:
        owner, last = services[1], services[-1]
        crowd = Crowd(last, mix(["movers"], players, 0))

        async def give_room_to_owner(party):
            address = party[0].address.replace(str(last.port), str(owner.port))
            display = Player(crowd.tally, "movers", f"{address}?display=1", "")
            await join([display])
            display.vanish()

        await crowd.arrive(give_room_to_owner if relayed else None)
        figures = await watch(crowd, services, seconds)
        crowd.disperse()
        return figures


async def games(names, players, solo_share, seconds):
    """The same crowd twice: staying, and then with some always coming and going."""
    with servers() as services:
        site = services[-1]
        newcomers = int(players * TURNOVER * (seconds + SETTLING_SECONDS) * 2) + 40
        crowd = Crowd(site, mix(names, players, solo_share), newcomers, newcomers // ROOM)
        empty = resident_bytes(site)
        await crowd.arrive()
        steady = await watch(crowd, services, seconds)
        steady["kb_per_player"] = (resident_bytes(site) - empty) / players / 1000
        turning = asyncio.create_task(crowd.turn_over(TURNOVER))
        turnover = await watch(crowd, services, seconds)
        assert not turning.done(), turning.exception()
        turning.cancel()
        crowd.disperse()
        return {"steady": steady, "turnover": turnover}


async def spectators(counts, seconds):
    """One room of Movers, and more and more people watching it."""
    with servers(MoversSite) as services:
        crowd = Crowd(services[-1], mix(["movers"], ROOM, 0), max(counts))
        await crowd.arrive()
        path, watchers, figures = crowd.players[0].address.partition("/ws/")[2], [], {}
        for count in counts:
            more = [crowd.player("movers", f"/ws/{path}") for _ in range(count - len(watchers))]
            for watcher in more:
                watcher.watching = True
                await join([watcher])
            watchers += more
            seen = await watch(crowd, services, seconds)
            figures[count] = {name: seen[name] for name in ("cores", "tick_lateness_ms")}
        for player in [*watchers, *crowd.players]:
            player.vanish()
        return figures
