"""The site as a stranger would host it: behind Caddy, and moved between databases."""

import re
import sqlite3
from contextlib import closing
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from websockets.exceptions import InvalidStatus

from tests.faults.cluster import Caddy
from tests.faults.player import Player
from tests.services import PostgresServer, Site, wait_for
from tests.sockets import Guest

EVERY_ROW = """
from django.apps import apps
for model in filter(lambda m: m._meta.managed, apps.get_models(include_auto_created=True)):
    for row in model._base_manager.order_by("pk").values():
        row = {k: bytes(v) if isinstance(v, memoryview) else v for k, v in row.items()}
        print(model.__name__, json.dumps(row, sort_keys=True, default=str))
"""


def every_row(site):
    return sorted(site.shell("import json" + EVERY_ROW).splitlines())


def test_the_public_address_is_all_that_https_needs():
    proxy = Caddy("https")
    with Site(env={"BLOCKYARD_URL": proxy.url}) as worker:
        proxy.workers = [worker]
        with proxy:
            guest = Guest(proxy)
            code = guest.open_room("tower")
            assert all(cookie.secure for cookie in guest.cookies)
            assert f"{proxy.url}/r/{code}/" in guest.get(f"/r/{code}/")
            assert guest.join(code, origin=proxy.url).room["code"] == code
            with pytest.raises(InvalidStatus):
                guest.join(code, origin=proxy.url.replace("https", "http"))
            with urlopen(proxy.url, context=proxy.tls) as home:
                assert "max-age" in home.headers["Strict-Transport-Security"]
                assert "default-src 'self'" in home.headers["Content-Security-Policy"]
        assert "no issues" in worker.manage("check", "--deploy", "--fail-level", "WARNING")
        assert guest.cookie("sessionid") not in worker.log()


def test_the_proxy_logs_a_failure_without_the_address_that_was_asked_for():
    proxy = Caddy()
    with Site() as worker:
        proxy.workers = [worker]
        worker.stop()
        with proxy:
            with pytest.raises(HTTPError, match=r"50[23]"):
                urlopen(f"{proxy.url}/r/BCDFGH/")
            wait_for(lambda: "http.log.error" in proxy.log())
            assert "BCDFGH" not in proxy.log()


def test_a_visitor_cannot_choose_their_address_through_the_proxy_or_around_it(cluster):
    for visitor, way_in in (("127.0.0.2", cluster.proxy), ("127.0.0.3", cluster.workers[0])):
        line = HTTPConnection("127.0.0.1", way_in.port, source_address=(visitor, 0))
        with closing(line):
            claims = {"Host": f"localhost:{cluster.proxy.port}", "X-Forwarded-For": "127.0.0.9"}
            line.request("GET", "/r/BBBBBB/", headers=claims)
            assert line.getresponse().status == 404
        assert cluster.redis.client.keys(f"*wrong-codes:{visitor}")
    assert not cluster.redis.client.keys("*wrong-codes:127.0.0.9")


def test_metrics_count_what_goes_on_and_are_not_public(start_site):
    guest = Guest(start_site())
    with pytest.raises(HTTPError, match="404"):
        guest.get("/metrics", token="wrong")
    socket = guest.play("tower", "endless").until(lambda socket: socket.ping)
    socket.until(lambda socket, first=socket.ping: socket.ping != first)
    seen = dict(re.findall(r"^blockyard_(\w+) (.*)", guest.site.metrics(), re.M))
    assert (seen["rooms"], seen["players"]) == ("1.0", "1.0")
    assert float(seen["tick_lateness_seconds_count"]) > 0
    # A new room's first tick must not count as late by the whole age of the clock.
    assert float(seen["tick_lateness_seconds_sum"]) < 3600


def test_the_proxy_brings_a_rooms_sockets_to_one_worker(cluster):
    host = Guest(cluster.proxy)
    path = f"/ws/r/{host.open_room('tower')}/"
    published = cluster.redis.client.pubsub(ignore_subscribe_messages=True)
    published.psubscribe("*specific*")
    queries = ["", "?resume=1", *(f"?display={number}" for number in range(6))]
    sockets = [Guest(cluster.proxy).connect(path + query) for query in queries]
    for socket in sockets:
        socket.until(lambda each: each.room)
    relayed = [published.get_message(timeout=0.01) for _ in range(200)]
    assert not [each for each in relayed if each and path[6:12].encode() in each["data"]]
    for socket in sockets:
        socket.close()


def test_a_backup_made_while_serving_moves_a_site_to_postgresql_and_back(tmp_path, redis_url):
    with Site() as old, PostgresServer() as postgres:
        player = Player(old, "puzzle")
        player.enter(f"/ws/solo/{player.guest.id}/puzzle/endless/").play(3)
        player.socket.send("restart")
        player.until(lambda socket: socket.view["score"] == 0).moves.clear()
        waiting = player.play(2).socket.view
        player.socket.send("pause", paused=True)
        player.until(lambda socket: socket.clock["state"] == "paused")
        paused_ping = player.socket.ping
        player.until(lambda socket: socket.ping != paused_ping and socket.ping["stored"] == 2)
        Guest(old)
        old.shell("Player.objects.latest('pk').delete()")
        old.manage("backup", tmp_path / "first")
        rows = every_row(old)
        player.quit()
        assert any(row.startswith("Replay ") for row in rows)
        assert (tmp_path / "first").stat().st_mode & 0o077 == 0

        new = Site(redis_url, postgres.url)
        new.manage("restore", tmp_path / "first")
        assert every_row(new) == rows
        with new:
            new.manage("backup", tmp_path / "second")
            assert player.guest.play("puzzle", "endless", site=new).view == waiting
            assert Guest(new).id == player.guest.id + 2
            assert "--replace" in new.run("restore", tmp_path / "first").stderr
            new.manage("restore", tmp_path / "first", "--replace")
            assert every_row(new) == rows

        old.manage("restore", tmp_path / "second", "--replace")
        assert every_row(old) == rows


def test_a_file_that_is_no_backup_or_too_new_restores_nothing(tmp_path):
    with Site() as site:
        Guest(site)
        site.manage("backup", tmp_path / "newer")
        assert "already exists" in site.run("backup", tmp_path / "newer").stderr
        (tmp_path / "cut").write_bytes((tmp_path / "newer").read_bytes()[:100_000])
        (tmp_path / "text").write_text("hello")
        with closing(sqlite3.connect(tmp_path / "newer")) as archive, archive:
            archive.execute(
                "INSERT INTO django_migrations VALUES (999, 'levels', '0099', '2030-01-01')"
            )
        for name, cause in {"newer": "newer Blockyard", "cut": "damaged", "text": "not a"}.items():
            assert cause in site.run("restore", tmp_path / name, "--replace").stderr
        assert site.shell("print(Player.objects.count())") == "1\n"
