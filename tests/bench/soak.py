"""Hundreds of players in all five games, while workers are killed: `python -m tests.bench.soak`.

Of three workers behind Caddy, two take turns to be killed. The third lives throughout, so that
its memory can show a leak.
"""

import argparse
import asyncio
import json
import re
import sys
from bisect import bisect
from contextlib import suppress
from http.client import HTTPException
from itertools import cycle
from time import perf_counter

import uvloop

from games.rules.registry import all_games
from tests.bench.cores import allow_many_sockets, resident_bytes
from tests.bench.crowd import LIMITS, Crowd, mix, until
from tests.bench.tally import spread_ms
from tests.faults.cluster import Cluster
from tests.sockets import Guest

KILL_EVERY_SECONDS = 30
TURNOVER = 1 / 240
# Short, so that every room is gone soon after its players are.
WAITS = dict.fromkeys(["solo_kept_millis", "empty_room_millis", "seat_held_millis"], 20_000)


class Visitors(Crowd):
    """Newcomers come through the site's pages, as people do."""

    def __init__(self, cluster, kinds):
        super().__init__(cluster.workers[0], kinds)
        self.proxy, self.url = cluster.proxy, cluster.proxy.url

    async def stock_up(self, game, size):
        guests, codes = await asyncio.to_thread(self._visit, game, size)
        self.guests += [(guest.id, guest.cookie("sessionid")) for guest in guests]
        self.codes.setdefault(game, []).extend(codes)

    def _visit(self, game, size):
        for _ in range(5):
            # A page that was being drawn by a killed worker is asked for again.
            with suppress(OSError, HTTPException):
                guests = [Guest(self.proxy) for _ in range(size)]
                return guests, [guests[0].open_room(game)] if size > 1 else []
        raise TimeoutError("The site's pages did not come back.")


async def everyone_moves_on(crowd):
    """How many players are stuck: shown nothing new in a minute."""
    seen = {player: (player.sync, player.frame) for player in crowd.players}

    def stuck():
        return sum(last == (player.sync, player.frame) for player, last in seen.items())

    with suppress(TimeoutError):
        await until(lambda: not stuck(), 60)
    return stuck()


async def rooms_left(cluster):
    store = cluster.redis.client

    def left():
        return store.zcard("blockyard:due") + store.hlen("blockyard:endings")

    with suppress(TimeoutError):
        await until(lambda: not left(), 180)
    return left()


def memory_in_use(cluster, worker):
    sockets = re.search(r"^blockyard_players (\d+)", worker.metrics(), re.MULTILINE)[1]
    return {
        "worker_sockets": int(sockets),
        "worker_mb": round(resident_bytes(worker) / 1e6, 1),
        "redis_mb": round(cluster.redis.client.info("memory")["used_memory"] / 1e6, 1),
    }


async def soak(cluster, players, minutes):
    crowd = Visitors(cluster, mix(list(all_games()), players, 0.4))
    await crowd.arrive()
    turning = asyncio.create_task(crowd.turn_over(TURNOVER))
    survivor, *victims = cluster.workers
    kills, memory, loop = int(minutes * 60 / KILL_EVERY_SECONDS), [], asyncio.get_running_loop()
    began, killed_at = loop.time(), []
    for kill, victim in zip(range(1, kills + 1), cycle(victims)):
        await asyncio.sleep(began + kill * KILL_EVERY_SECONDS - loop.time())
        memory.append(await asyncio.to_thread(memory_in_use, cluster, survivor))
        killed_at.append(perf_counter())
        victim.kill()
        await asyncio.to_thread(victim.start)
        assert not turning.done(), turning.exception()
    await asyncio.sleep(10)
    turning.cancel()
    faults = {"stuck_players": await everyone_moves_on(crowd)}
    for player in crowd.players:
        player.leave()
    faults["rooms_left"] = await rooms_left(cluster)
    tally, recorded = crowd.tally, cluster.scores_by_match()
    announced = {match: tally.outcomes[match] for match in tally.outcomes.keys() & tally.played}
    outages = [back - killed_at[bisect(killed_at, back) - 1] for back in tally.returns]
    faults |= {
        "results_lost": len(tally.played - recorded.keys()),
        "results_wrong_or_doubled": sum(recorded.get(m) != said for m, said in announced.items()),
        "outcomes_contradicted": tally.contradictions,
        "moves_lost": tally.lost_moves,
        "countdowns_after_5_s": sum(outage > 5 for outage in outages),
        "rewinds_over_250_ms": sum(rewind > 0.25 for rewind in tally.rewinds),
        "tracebacks": sum(worker.log().count("Traceback") for worker in cluster.workers),
    }
    return {
        "players": len(crowd.players),
        "kills": kills,
        "moves": tally.moves,
        "matches_recorded": len(recorded),
        "outcomes_announced": len(announced),
        "closes_by_code": tally.closes,
        "kill_to_countdown_ms": spread_ms(outages),
        "real_time_undone_ms": spread_ms(tally.rewinds),
        "memory": memory,
        "faults": faults,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--minutes", type=float, default=20)
    options = parser.parse_args()
    allow_many_sockets()
    with Cluster(LIMITS | WAITS, workers=3) as running:
        figures = uvloop.run(soak(running, options.players, options.minutes))
        for worker in running.workers:
            print(worker.log(), file=sys.stderr)
    print(json.dumps(figures))
    sys.exit(any(figures["faults"].values()))
