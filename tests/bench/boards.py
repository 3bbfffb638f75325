"""Pages over a million results from 100,000 players: `python -m tests.bench.boards [--quick]`.

One client asks a real server for one page at a time, as fifty accounts from all over the boards.
A time runs from sending the request to reading the last byte. `cpu` is the mean for the server's
process alone, which a busy machine disturbs less.
"""

import gzip
import json
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from statistics import median, quantiles
from time import perf_counter

import psutil

from tests.services import PostgresServer, RedisServer, Site
from tests.sockets import Guest

# Enough reads for a wiped Redis to have copied the largest boards, which it does a batch at a time.
WARM_UP = 100


@contextmanager
def on_sqlite():
    with Site() as site:
        yield site


@contextmanager
def on_redis_and_postgres():
    with RedisServer() as redis, PostgresServer() as sql, Site(redis.url, sql.url) as site:
        yield site


STACKS = {"sqlite": on_sqlite, "redis_postgres": on_redis_and_postgres}


def measure(quick: bool) -> dict:
    """Times are in milliseconds. A quick run has a twentieth of the data."""
    return {name: measure_stack(name, quick) for name in STACKS}


def measure_stack(name, quick):
    players, requests = (5000, 40) if quick else (100_000, 200)
    with STACKS[name]() as site:
        site.stop()
        began = perf_counter()
        filled = site.call("tests.bench.history", "fill", players)
        figures = {"players": players, "fill_seconds": round(perf_counter() - began, 1)}
        site.start()
        figures["pages"] = time_pages(site, filled, requests)
        site.stop()
        figures["room_calls"] = site.call("tests.bench.room_calls", "measure", filled["sessions"])
    return figures


def time_pages(site, filled, requests):
    players, admin = filled["sessions"], [filled["admin"]]
    boards = [f"/leaderboard/{game}/" for game in filled["games"]]
    own_rank = "data-own-rank"
    pages = {
        "board": (boards, players, own_rank),
        "board_deep_page": ([f"{board}?page=200" for board in boards], players, own_rank),
        "board_week": ([f"{board}?period=week" for board in boards], players, "data-rank"),
        "board_friends": ([f"{board}?who=friends" for board in boards], players, own_rank),
        "board_overall": (["/leaderboard/"], players, own_rank),
        "board_api": ([f"/api{board}" for board in boards], players, '"around_you": [{'),
        "home": (["/"], players, "data-game"),
        "room": ([f"/r/{Guest(site).open_room('tower')}/"], players, "/ws/r/"),
        "profile": (filled["profiles"], players[::-1], "watch-link"),
        "replay": (filled["replays"], players[::-1], "data-replay"),
        **{
            f"admin_{model.split('/')[1]}": ([f"/admin/{model}/"], admin, "result_list")
            for model in (
                *("leaderboard/result", "leaderboard/heldrun", "leaderboard/scorereport"),
                "players/player",
            )
        },
    }
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=60)) as connection:
        # The room would close if nobody came for as long as the other pages take.
        first = sorted(pages, key=lambda name: name != "room")
        server = psutil.Process(site.process.pid)
        return {name: _time(connection, server, *pages[name], requests) for name in first}


def _time(connection, server, paths, sessions, proof, requests):
    """`proof` is text that only the page that was meant has."""

    def visit(path, session):
        headers = {"Cookie": f"sessionid={session}", "Accept-Encoding": "gzip"}
        began = perf_counter()
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        body = response.read()
        taken = perf_counter() - began
        assert response.status == 200, (path, response.status)
        assert proof in gzip.decompress(body).decode(), path
        return taken * 1000

    visits = map(visit, cycle(paths), cycle(sessions))
    list(islice(visits, WARM_UP if paths[0].startswith("/leaderboard/") else 5))
    cpu_before = sum(server.cpu_times()[:2])
    millis = list(islice(visits, requests))
    cpu = (sum(server.cpu_times()[:2]) - cpu_before) * 1000 / requests
    figures = {"p50": median(millis), "p95": quantiles(millis, n=20)[-1], "cpu": cpu}
    return {name: round(figure, 1) for name, figure in figures.items()}


if __name__ == "__main__":
    print(json.dumps(measure(quick="--quick" in sys.argv), indent=2))
