"""The sockets open on this worker, and how many any one player or address may have."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from games.rooms.audience import Line, TurnedAway
from games.rooms.limits import Limits
from games.rooms.ports import Site, Unavailable
from games.rooms.protocol import Close, PlayerId
from games.rooms.worker.errands import errand

SERVER_FULL = "This server is full at the moment. Try again in a minute."


class Door:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_address: Counter[str] = Counter()
        self._by_player: dict[PlayerId, dict[Line, str]] = {}
        """Each socket's session key."""
        self.lines: set[Line] = set()

    @contextmanager
    def for_address(self, address: str, line: Line) -> Iterator[None]:
        if len(self.lines) >= self._limits.sockets_per_worker:
            raise TurnedAway(Close.SERVER_FULL, SERVER_FULL)
        if self._by_address[address] >= self._limits.sockets_per_address:
            raise TurnedAway(Close.TOO_MANY, "Too many people are playing from your network.")
        self._by_address[address] += 1
        self.lines.add(line)
        try:
            yield
        finally:
            self.lines.remove(line)
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    @contextmanager
    def for_player(self, player: PlayerId, session: str, line: Line) -> Iterator[None]:
        lines = self._by_player.setdefault(player, {})
        if len(lines) >= self._limits.sockets_per_player:
            raise TurnedAway(Close.TOO_MANY, "You have too many games open. Close a tab or two.")
        lines[line] = session
        try:
            yield
        finally:
            del lines[line]
            if not lines:
                del self._by_player[player]

    def disconnect(self, player: PlayerId) -> None:
        for line in self._by_player.get(player, {}).copy():
            line.close(Close.RECONNECT, "")

    async def check_sessions(self, site: Site) -> None:
        """Close the sockets of whoever was signed out or banned while no word could get through."""
        for player, lines in list(self._by_player.items()):
            for line, session in list(lines.items()):
                with suppress(Unavailable):
                    identity = await errand(site.identify, session)
                    if identity is None or identity.id != player:
                        line.close(Close.RECONNECT, "")
