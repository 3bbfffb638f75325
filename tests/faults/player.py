"""A client that does what docs/protocol.md asks: it reconnects, and sends its moves again."""

import threading
import time
from contextlib import suppress

import msgspec
from websockets.exceptions import WebSocketException

from games.rules.luck import Stream
from games.rules.registry import all_games
from tests.services import wait_for
from tests.sockets import Guest, Socket

SILENCE_SECONDS = 3


class ReturningSocket(Socket):
    def __init__(self, player, *args):
        self.player, self.heard_at, self.log = player, time.monotonic(), []
        super().__init__(*args)

    def _note(self, message):
        super()._note(message)
        self.heard_at = time.monotonic()
        self.log.append(message)
        if isinstance(message, dict) and message["type"] in ("sync", "clock") and self.running:
            with self.player.sending:
                for kept in self.player.moves[self.applied :]:
                    self.send("input", **kept)


class Player:
    def __init__(self, site, game):
        self.site, self.game, self.guest = site, all_games()[game], Guest(site)
        self.moves, self.sockets, self.sending = [], [], threading.Lock()
        self._quitting = threading.Event()

    @property
    def socket(self):
        return self.sockets[-1]

    def enter(self, path, first_through=None):
        self._path = path
        self._connect(first_through or self.site, "")
        threading.Thread(target=self._stay_connected, daemon=True).start()
        return self.until(lambda socket: socket.room)

    def _connect(self, site, query):
        session = self.guest.cookie("sessionid")
        self.sockets.append(ReturningSocket(self, site, self._path + query, session))

    def _stay_connected(self):
        while not self._quitting.wait(0.1):
            socket = self.socket
            dropped = socket.closed and socket.closed[0] < 4100
            if dropped or time.monotonic() - socket.heard_at > SILENCE_SECONDS:
                with suppress(OSError, WebSocketException):
                    self._connect(self.site, "?resume=1")

    def until(self, condition, seconds=60):
        wait_for(lambda: self.socket.room and condition(self.socket), seconds, "the player")
        return self

    def move(self):
        """Send the move that a bot would make, without waiting for the answer."""
        socket, bot = self.socket, self.game.bot("normal", 0, Stream("00" * 16, "test"))
        view = msgspec.convert(socket.view, self.game.view_type)
        action = wait_for(lambda: bot.think(view, socket.now()).action)
        move = {"match": socket.sync["match"], "seq": len(self.moves) + 1, "at": socket.now()}
        with self.sending:
            self.moves.append(move | {"action": msgspec.to_builtins(action)})
            socket.send("input", **self.moves[-1])
        return self

    def in_step(self):
        return self.until(lambda socket: socket.running and socket.applied == len(self.moves))

    def play(self, count):
        for _ in range(count):
            self.in_step().move()
        return self.in_step()

    def quit(self):
        self._quitting.set()
        self.socket.send("leave")
        for socket in self.sockets:
            socket.close()
