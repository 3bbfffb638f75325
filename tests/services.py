"""Real servers for tests and benchmarks, each on a free loopback port and ended by its own id."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import Request, urlopen

import psycopg
import redis

ROOT = Path(__file__).parents[1]
SITE_VARIABLES = ("REDIS_URL", "DATABASE_URL", "SECRET_KEY", "DJANGO_SETTINGS_MODULE", "EMAIL_URL")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, seconds=60, what="the condition"):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return value


class Service:
    """A process that can be stopped, and started again on the same port and files."""

    process = tls = None
    stop_signal = 15

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="blockyard-"))
        self.port = free_port()

    def launch(self, command, **options):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                list(map(str, command)), stdout=log, stderr=log, stdin=subprocess.DEVNULL, **options
            )

        def ready():
            assert self.process.poll() is None, self.log()
            with suppress(OSError, redis.RedisError, psycopg.OperationalError):
                return self.answers()

        wait_for(ready, 120, f"{command[0]} to start")
        return self

    def log(self):
        return (self.folder / "log").read_text()

    def stop(self):
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.stop_signal)
            try:
                self.process.wait(20)
            except subprocess.TimeoutExpired:
                self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class RedisServer(Service):
    def __init__(self, persistent=False):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis.from_url(self.url, retry=None)
        self.persistent = persistent

    def start(self):
        keeping = ["--save", "", "--appendonly", "yes" if self.persistent else "no"]
        command = ["redis-server", "--bind", "127.0.0.1", "--port", self.port, *keeping]
        return self.launch(command, cwd=self.folder)

    def answers(self):
        return self.client.ping()


class PostgresServer(Service):
    stop_signal = 2  # A fast shutdown, which does not wait for clients.

    def __init__(self):
        super().__init__()
        self.url = f"postgres://blockyard@127.0.0.1:{self.port}/postgres"
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        self.programs = (debian[-1] if debian else Path(shutil.which("initdb"))).parent
        # PostgreSQL refuses to run as root.
        self.options = {"cwd": self.folder, "user": "postgres" if os.geteuid() == 0 else None}
        if self.options["user"]:
            shutil.chown(self.folder, "postgres")
        make = [self.programs / "initdb", "-D", "data", "-U", "blockyard", "-A", "trust", "-N"]
        subprocess.run([*make, "-E", "UTF8"], check=True, capture_output=True, **self.options)

    def start(self):
        where = ["-D", "data", "-h", "127.0.0.1", "-p", self.port, "-k", ""]
        return self.launch([self.programs / "postgres", *where, "-F"], **self.options)

    def answers(self):
        psycopg.connect(self.url, connect_timeout=2).close()
        return True


class Site(Service):
    """`manage.py serve`. Sites that are given the same `data` folder and services are workers."""

    program = ("manage.py",)

    def __init__(self, redis_url="", database_url="", limits=None, data=None, options=(), env=None):
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = data or self.folder / "data"
        self.options = options
        self.env = {
            name: value
            for name, value in os.environ.items()
            if name not in SITE_VARIABLES and not name.startswith("BLOCKYARD_")
        }
        self.env |= {
            "BLOCKYARD_DATA": str(self.data),
            "BLOCKYARD_LIMITS": ";".join(
                f"{name}={value}" for name, value in (limits or {}).items()
            ),
            "BLOCKYARD_METRICS_TOKEN": "t",
            "REDIS_URL": redis_url,
            "DATABASE_URL": database_url,
            **(env or {}),
        }

    def start(self):
        command = [sys.executable, *self.program, "serve", "--port", self.port, *self.options]
        return self.launch(command, cwd=ROOT, env=self.env)

    def answers(self):
        with urlopen(f"{self.url}/healthz", timeout=60) as response:
            return response.status == 200

    def metrics(self):
        request = Request(f"{self.url}/metrics", headers={"Authorization": "Bearer t"})
        with urlopen(request, timeout=60) as response:
            return response.read().decode()

    def run(self, *args):
        command = [sys.executable, *self.program, *map(str, args)]
        return subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True)

    def manage(self, *args):
        done = self.run(*args)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def shell(self, source):
        return self.manage("shell", "-v", "0", "-c", source)

    def call(self, module, function, *args):
        """Runs a function inside the site's own Django. What goes in and out is plain data."""
        source = f"import json, {module}; print(json.dumps({module}.{function}(*{args!r})))"
        return json.loads(self.shell(source))


@contextmanager
def redis_server():
    with RedisServer() as server:
        yield server.url


@contextmanager
def postgres_server():
    with PostgresServer() as server:
        yield server.url
