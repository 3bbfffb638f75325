"""The sockets of one room: writing to them, and knowing which of them keep up."""

import secrets
from collections.abc import Callable, Iterator
from typing import Protocol

from games.rooms.instants import Instant
from games.rooms.limits import Allowance, Limits
from games.rooms.ports import Identity
from games.rooms.protocol import Close, Notice, PlayerId, ServerMessage, encode
from games.rules.units import Millis, Seat

DELAYS_REMEMBERED = 5


def _unguessable_numbers() -> Iterator[int]:
    """Drawn in bulk, since each call to the system lets other threads hold up the loop."""
    while True:
        for word in memoryview(secrets.token_bytes(4096)).cast("I"):
            yield word >> 2


_nonces = _unguessable_numbers()


class Line(Protocol):
    """A way to reach one socket, in this process or another. Neither call waits or fails."""

    def send(self, data: bytes) -> None: ...

    def close(self, code: Close, reason: str) -> None: ...


class TurnedAway(Exception):
    """A socket may not come in. The reason is a sentence for the player."""

    def __init__(self, code: Close, reason: str) -> None:
        super().__init__(reason)
        self.code, self.reason = code, reason


class Peer:
    def __init__(self, line: Line, identity: Identity | None, limits: Limits) -> None:
        self.line, self._limits = line, limits
        self.identity = identity
        """None for a display."""
        self.seat: Seat | None = None
        self.commands = Allowance(limits.commands_per_second)
        self.nonce: int | None = None
        """Of the ping that is waiting for its answer."""
        self.pinged_at: Instant = 0
        self.delays: tuple[Millis, ...] = ()
        self.oldest_believable = limits.longest_delay_millis + limits.delay_slack_millis
        """How long ago an input from this socket can really have been made."""
        self.behind = False
        self.present = False

    @property
    def player(self) -> PlayerId | None:
        return self.identity.id if self.identity else None

    @property
    def round_trip(self) -> Millis:
        return sorted(self.delays)[(len(self.delays) - 1) // 2] if self.delays else 0

    def start_ping(self, now: Instant) -> int:
        # Unguessable, so only a client that has read everything before it can answer.
        self.nonce, self.pinged_at = next(_nonces), now
        return self.nonce

    def finish_ping(self, nonce: int, now: Instant) -> bool:
        if nonce != self.nonce:
            return False
        self.nonce = None
        self.delays = (*self.delays, now - self.pinged_at)[-DELAYS_REMEMBERED:]
        worst = min(max(self.delays), self._limits.longest_delay_millis)
        self.oldest_believable = worst + self._limits.delay_slack_millis
        return True

    def tell(self, message: ServerMessage) -> None:
        if not self.behind:
            self.line.send(encode(message))

    def notify(self, text: str) -> None:
        self.tell(Notice(text))


class Audience:
    def __init__(self) -> None:
        self.peers: list[Peer] = []
        self._sends: list[Callable[[bytes], None]] = []

    def add(self, peer: Peer) -> None:
        self.peers.append(peer)
        peer.present = True
        self.line_up()

    def remove(self, peer: Peer) -> None:
        self.peers.remove(peer)
        peer.present = False
        self.line_up()

    def find(self, player: PlayerId) -> Peer | None:
        return next((peer for peer in self.peers if peer.player == player), None)

    def line_up(self) -> None:
        """Call when a peer's seat or pace changes. Players are written to before watchers."""
        self.peers.sort(key=lambda peer: peer.seat is None)
        self._sends = [peer.line.send for peer in self.peers if not peer.behind]

    def tell(self, message: ServerMessage) -> None:
        self.send(encode(message))

    def send(self, data: bytes) -> None:
        for send in self._sends:
            send(data)

    def send_privately(self, seat: Seat, own: bytes, others: bytes) -> None:
        for peer in self.peers:
            if not peer.behind:
                peer.line.send(own if peer.seat == seat else others)
