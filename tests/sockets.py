"""A blocking client for tests: a guest's cookies, and a socket that keeps a mirror."""

import re
import threading
import time
from contextlib import suppress
from http.cookiejar import CookieJar
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, HTTPSHandler, Request, build_opener

import msgspec
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.mirror import Mirror
from tests.services import wait_for


class Guest:
    """`Guest(site).open_room("tower")` gives a code, and `.join(code)` a `Socket`."""

    def __init__(self, site):
        self.site = site
        self.cookies = CookieJar()
        self.opener = build_opener(
            HTTPCookieProcessor(self.cookies), HTTPSHandler(context=site.tls)
        )
        self.page = self.get("/play/tower/")

    def get(self, path, token=None):
        request = Request(self.site.url + path, headers={"Authorization": f"Bearer {token}"})
        with self.opener.open(request, timeout=60) as response:
            return response.read().decode()

    def post(self, path, **fields):
        """Returns the address that the form led to."""
        fields["csrfmiddlewaretoken"] = self.cookie("csrftoken")
        request = Request(self.site.url + path, urlencode(fields, doseq=True).encode())
        request.add_header("Origin", self.site.url)
        with self.opener.open(request, timeout=60) as response:
            return response.url

    def cookie(self, name):
        return next((cookie.value for cookie in self.cookies if cookie.name == name), "")

    @property
    def id(self):
        return int(re.search(r"/ws/solo/(\d+)/", self.page)[1])

    def open_room(self, game):
        self.get("/")
        return self.post("/rooms/", game=game).split("/r/")[1][:6]

    def connect(self, path, site=None, **options):
        return Socket(site or self.site, path, self.cookie("sessionid"), **options)

    def join(self, code, site=None, **options):
        return self.connect(f"/ws/r/{code}/", site, **options).until(lambda socket: socket.room)

    def play(self, game, mode, query="", site=None, **options):
        socket = self.connect(f"/ws/solo/{self.id}/{game}/{mode}/?{query}", site, **options)
        return socket.until(lambda socket: socket.sync)


class Socket(Mirror):
    """Reads on a thread of its own, and answers pings unless `answering` is turned off."""

    def __init__(self, site, path, session, origin=None):
        super().__init__()
        self.answering = True
        self.closed = None
        self.seq = 0
        self._heard_at = (0, time.monotonic())
        self.connection = connect(
            site.url.replace("http", "ws", 1) + path,
            origin=origin,
            ssl=site.tls,
            additional_headers={"Cookie": f"sessionid={session}"},
            compression=None,
            ping_interval=None,
            proxy=None,
            legacy=True,
            open_timeout=60,
            close_timeout=1,
        )
        self._lock = threading.RLock()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        with suppress(ConnectionClosed):
            for data in self.connection:
                with self._lock:
                    self._note(self.take(data))
        self.closed = (self.connection.close_code, self.connection.close_reason)

    def _note(self, message):
        kind = "frame" if isinstance(message, list) else message["type"]
        if kind == "sync":
            self.seq = self.applied
        if kind in ("frame", "sync", "clock"):
            self._heard_at = (self.time, time.monotonic())
        if kind == "ping" and self.answering:
            self.send("pong", nonce=message["nonce"])

    def now(self):
        """The match's clock, trailing the server's."""
        match_time, heard_at = self._heard_at
        return match_time + (int((time.monotonic() - heard_at) * 1000) if self.running else 0)

    def send(self, kind, **fields):
        self.send_bytes(msgspec.msgpack.encode({"type": kind, **fields}))

    def send_bytes(self, data):
        with suppress(ConnectionClosed):
            self.connection.send(data)

    def act(self, action, at=None):
        self.seq += 1
        at = self.now() if at is None else at
        self.send("input", match=self.sync["match"], seq=self.seq, at=at, action=action)
        return self.seq

    def move(self, action, at=None):
        """Acts, and waits for the answer."""
        seq = self.act(action, at)
        return self.until(lambda socket: socket.applied >= seq)

    def until(self, condition, seconds=60):
        def holds():
            closed = self.closed
            with self._lock:
                met = condition(self)
            assert met or not closed, f"The socket closed: {closed}"
            return met

        wait_for(holds, seconds, "the socket")
        return self

    def close_code(self):
        return self.until(lambda socket: socket.closed).closed[0]

    def close(self):
        self.connection.close()


def start_match(sockets):
    """Everyone gets ready, and the match runs."""
    for socket in sockets:
        socket.until(lambda each: sum(not m["bot"] for m in each.room["members"]) >= len(sockets))
    for socket in sockets:
        socket.send("ready", ready=True)
    for socket in sockets:
        socket.until(lambda each: each.running)
