"""The topology of docker-compose.yml, as processes on loopback."""

import json
import os
import signal
import socket
import ssl
import subprocess
from contextlib import ExitStack, suppress

import psycopg

from tests.faults.player import Player
from tests.services import ROOT, PostgresServer, RedisServer, Service, Site, wait_for


class Caddy(Service):
    """The project's Caddyfile, with workers listed where Compose finds them by DNS."""

    def __init__(self, scheme="http"):
        super().__init__()
        self.url = f"{scheme}://localhost:{self.port}"
        self.workers = []

    def start(self):
        env = os.environ | {
            "BLOCKYARD_URL": self.url,
            "BLOCKYARD_UPSTREAMS": "to " + " ".join(f"127.0.0.1:{w.port}" for w in self.workers),
            "XDG_DATA_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder),
        }
        adapt = ["caddy", "adapt", "--config", ROOT / "Caddyfile"]
        config = json.loads(subprocess.run(adapt, env=env, check=True, capture_output=True).stdout)
        # A test must not listen beyond loopback, take port 80, or touch the system's trust store.
        (server,) = config["apps"]["http"]["servers"].values()
        server["listen"] = [f"127.0.0.1:{self.port}"]
        server.setdefault("automatic_https", {})["disable_redirects"] = True
        config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
        (self.folder / "caddy.json").write_text(json.dumps(config))
        return self.launch(["caddy", "run", "--config", self.folder / "caddy.json"], env=env)

    def answers(self):
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            if self.url.startswith("https"):
                root = self.folder / "caddy/pki/authorities/local/root.crt"
                self.tls = ssl.create_default_context(cafile=root)
                self.tls.wrap_socket(connection, server_hostname="localhost").close()
        return True


class Cluster(ExitStack):
    def __init__(self, limits=None, workers=2):
        super().__init__()
        self._limits, self._count, self.players = limits or {"countdown_millis": 1000}, workers, []

    def __enter__(self):
        with ExitStack() as starting:
            self.redis = starting.enter_context(RedisServer(persistent=True))
            self.postgres = starting.enter_context(PostgresServer())
            self.proxy = Caddy()
            env = {"BLOCKYARD_URL": self.proxy.url, "SECRET_KEY": "k" * 60}
            self.workers = self.proxy.workers = [
                starting.enter_context(
                    Site(self.redis.url, self.postgres.url, self._limits, env=env)
                )
                for _ in range(self._count)
            ]
            starting.enter_context(self.proxy)
            self.push(starting.pop_all())
        return self

    def heal(self):
        for service in (self.redis, self.postgres, *self.workers):
            if service.process.poll() is None:
                service.process.send_signal(signal.SIGCONT)
            else:
                service.start()

        def healthy(worker):
            with suppress(OSError):
                return worker.answers()

        wait_for(lambda: all(map(healthy, self.workers)), what="healthy workers")

    def match(self, game):
        """Two players in a running match. The first is on its owner, the second on the other."""
        self.players = [Player(self.proxy, game) for _ in self.workers]
        code = self.players[0].guest.open_room(game)
        for player, worker in zip(self.players, self.workers, strict=True):
            player.enter(f"/ws/r/{code}/", first_through=worker)
        for player in self.players:
            player.socket.send("ready", ready=True)
        for player in self.players:
            player.until(lambda socket: socket.running)
        return self.players

    def send_players_home(self):
        while self.players:
            self.players.pop().quit()

    def scores(self, match):
        return self.scores_by_match().get(match)

    def scores_by_match(self):
        query = "SELECT match_id, array_agg(score ORDER BY seat) FROM leaderboard_result GROUP BY 1"
        with psycopg.connect(self.postgres.url) as database:
            return dict(database.execute(query).fetchall())
