"""Joins a socket on one worker to its room on another, through the channel layer.

The layer may lose messages, so batches are numbered. After a gap, or when the owner's lease
lapses, the sockets concerned are closed, and their clients reconnect and are told everything.
"""

import asyncio
import logging
from itertools import count
from typing import TYPE_CHECKING, Any

import msgspec
from channels.layers import get_channel_layer
from msgspec import Struct
from redis import RedisError

from games.rooms.audience import Line, TurnedAway
from games.rooms.protocol import Close, PlayerId, encode
from games.rooms.room import Arrival
from games.rooms.store.contract import Token, address_of

if TYPE_CHECKING:
    from games.rooms.worker.worker import Visit, Worker

log = logging.getLogger(__name__)

EVERY_WORKER = "workers"
BATCH_SECONDS = 0.004
MOST_QUEUED = 20_000


class Item(Struct, array_like=True, tag=True):
    pass


class Arrive(Item):
    line: int
    arrival: Arrival


class Up(Item):
    line: int
    data: bytes


class Gone(Item):
    line: int


class Down(Item):
    lines: list[int]
    data: bytes


class Shut(Item):
    line: int
    code: Close
    reason: str


class DisconnectPlayer(Item):
    player: PlayerId


class CloseRoom(Item):
    code: str


class Batch(Struct, array_like=True):
    sender: str
    number: int
    items: list[Arrive | Up | Gone | Down | Shut | DisconnectPlayer | CloseRoom]


decode_batch = msgspec.msgpack.Decoder(Batch).decode


def as_layer_message(batch: Batch) -> dict[str, Any]:
    return {"type": "rooms.batch", "batch": encode(batch)}


class Link:
    """All that passes between this worker and one other."""

    def __init__(self, wake_sender: asyncio.Event) -> None:
        self._wake_sender = wake_sender
        self.queued: list[Any] = []
        self.sent = self.received = 0
        self.our_sockets: dict[int, RelayedVisit] = {}
        self.their_sockets: dict[int, Visit] = {}

    def put(self, item: Item) -> None:
        if len(self.queued) >= MOST_QUEUED:
            self.queued, self.sent = [], self.sent + 1
        self.queued.append(item)
        self._wake_sender.set()

    def cut(self) -> None:
        for relayed in list(self.our_sockets.values()):
            relayed.line.close(Close.RECONNECT, "")
            relayed.end()
        for visit in list(self.their_sockets.values()):
            visit.peer.line.close(Close.RECONNECT, "")
            visit.end()


class RelayedVisit:
    """A socket here, as its consumer sees it, whose room is elsewhere."""

    def __init__(self, link: Link, number: int, line: Line, owner: Token) -> None:
        self._link, self._number, self.line, self.owner = link, number, line, owner

    def receive(self, data: bytes) -> None:
        self._link.put(Up(self._number, data))

    def end(self) -> None:
        if self._link.our_sockets.pop(self._number, None):
            self._link.put(Gone(self._number))


class RelayedLine:
    """A socket elsewhere, as its room here sees it."""

    def __init__(self, link: Link, number: int) -> None:
        self._link, self._number = link, number

    def send(self, data: bytes) -> None:
        queued = self._link.queued
        if queued and type(last := queued[-1]) is Down and last.data is data:
            last.lines.append(self._number)
        else:
            self._link.put(Down([self._number], data))

    def close(self, code: Close, reason: str) -> None:
        self._link.their_sockets.pop(self._number, None)
        self._link.put(Shut(self._number, code, reason))


class Relay:
    address: str

    def __init__(self, worker: "Worker") -> None:
        self._worker = worker
        self._layer = get_channel_layer()
        self._links: dict[str, Link] = {}
        self._numbers = count(1)
        self._wake_sender = asyncio.Event()

    async def subscribe(self) -> None:
        self.address = await self._layer.new_channel()
        await self.stay_in_group()

    async def stay_in_group(self) -> None:
        await self._layer.group_add(EVERY_WORKER, self.address)

    def visit(self, owner: Token, arrival: Arrival, line: Line) -> RelayedVisit:
        link, number = self._link_to(address_of(owner)), next(self._numbers)
        relayed = link.our_sockets[number] = RelayedVisit(link, number, line, owner)
        link.put(Arrive(number, arrival))
        return relayed

    def owners(self) -> list[Token]:
        """The leases that sockets here depend on."""
        links = self._links.values()
        return list({relayed.owner for link in links for relayed in link.our_sockets.values()})

    def cut_owner(self, owner: Token) -> None:
        self._link_to(address_of(owner)).cut()

    def cut_all(self) -> None:
        for link in self._links.values():
            link.cut()

    async def send_batches(self) -> None:
        while True:
            await self._wake_sender.wait()
            self._wake_sender.clear()
            await self.send_queued()
            await asyncio.sleep(BATCH_SECONDS)

    async def send_queued(self) -> None:
        for address, link in list(self._links.items()):
            if link.queued:
                link.sent += 1
                batch, link.queued = Batch(self.address, link.sent, link.queued), []
                try:
                    await self._layer.send(address, as_layer_message(batch))
                except (RedisError, OSError):
                    link.cut()

    async def receive_batches(self) -> None:
        while True:
            batch = decode_batch((await self._layer.receive(self.address))["batch"])
            link = self._link_to(batch.sender)
            if batch.number not in (0, link.received + 1):
                link.cut()
            link.received = batch.number
            for item in batch.items:
                self._handle(link, item)

    def _link_to(self, address: str) -> Link:
        if address not in self._links:
            self._links[address] = Link(self._wake_sender)
        return self._links[address]

    def _handle(self, link: Link, item: Item) -> None:
        match item:
            case Down(lines, data):
                for number in lines:
                    if relayed := link.our_sockets.get(number):
                        relayed.line.send(data)
            case Up(number, data) if number in link.their_sockets:
                link.their_sockets[number].receive(data)
            case Shut(number, code, reason) if number in link.our_sockets:
                link.our_sockets.pop(number).line.close(code, reason)
            case Gone(number) if number in link.their_sockets:
                link.their_sockets.pop(number).end()
            case Arrive(number, arrival):
                line = RelayedLine(link, number)
                try:
                    link.their_sockets[number] = self._worker.admit(arrival, line)
                except TurnedAway as refusal:
                    line.close(refusal.code, refusal.reason)
            case DisconnectPlayer(player):
                self._worker.door.disconnect(player)
            case CloseRoom(code):
                self._worker.spawn(self._worker.close_room(code))
