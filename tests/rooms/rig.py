"""A room on a clock that the test moves, with what it stores kept in view."""

from itertools import repeat

import msgspec

from games.rooms.audience import Peer
from games.rooms.group.record import GroupRecord
from games.rooms.group.room import GroupRoom
from games.rooms.group.roster import Roster
from games.rooms.limits import Limits
from games.rooms.ports import Identity, Prepared
from games.rooms.protocol import Choice, decode_client_message
from games.rooms.room import Arrival
from games.rooms.solo import SoloRecord, SoloRoom
from games.rooms.worker.claims import decode_record
from tests.mirror import Mirror

START = 1_800_000_000_000


class Client(Mirror):
    def __init__(self, rig):
        super().__init__()
        self.rig, self.closed, self.answering, self.delay = rig, None, True, 0
        self.pings = []

    # The room's end of the line.

    def send(self, data):
        assert self.closed is None
        message = self.take(data)
        if isinstance(message, dict) and message["type"] == "ping":
            self.pings.append((self.rig.now + self.delay, message["nonce"]))

    def close(self, code, reason):
        self.closed = code

    # The player's end.

    def say(self, kind, **fields):
        message = decode_client_message(msgspec.msgpack.encode({"type": kind, **fields}))
        self.rig.room.receive(self.peer, message, self.rig.now)
        self.rig.settle()
        return self

    def move(self, do="add", amount=1, seq=None, ago=0):
        at = self.rig.room.match.clock.time(self.rig.now) - ago
        seq = self.applied + 1 if seq is None else seq
        action = {"do": do, "amount": amount}
        return self.say("input", match=self.sync["match"], seq=seq, at=at, action=action)

    def drop(self):
        self.rig.room.drop(self.peer, self.rig.now)
        self.rig.settle()

    def answer_pings(self):
        while self.answering and self.pings and self.pings[0][0] <= self.rig.now:
            self.say("pong", nonce=self.pings.pop(0)[1])

    def member(self, player):
        return next((each for each in self.room["members"] if each["id"] == player), None)


class Rig:
    """The room's venue and its store."""

    def __init__(self, mode="race", kind="friends", game="counting", **limits):
        self.limits, self.now = Limits(**limits), START
        self.tick_phases = repeat(0)
        self.choice = Choice(game, mode)
        self.storing, self.prepared = True, Prepared()
        self.snapshot, self.journal, self.chunks = None, [], {}
        self.endings, self.reports, self.fate, self._later = {}, [], "keep", []
        self.clients = []
        common = {"code": "ROOM", "choice": self.choice, "empty_since": START}
        if kind == "solo":
            self._open(SoloRecord(**common), 1)
        else:
            roster = Roster(host=1 if kind == "friends" else None)
            self._open(GroupRecord(**common, kind=kind, roster=roster, created_at=START), 1)

    def _open(self, record, epoch):
        if isinstance(record, SoloRecord):
            self.room = SoloRoom(record, epoch, self)
        else:
            self.room = GroupRoom(record, epoch, self, self.now)
        self.room.restore(self.journal, self.now)
        self.settle()

    def prepare(self, room, choice, players, then):
        self._later.append(lambda: then(self.prepared, self.now))

    def record(self, room, ending):
        self.endings[ending.match] = ending
        self._later.append(lambda: room.recorded(ending.match, []))

    def report(self, *report):
        self.reports.append(report)

    def join(self, player, *, formerly=(), may_chat=True, **asked):
        identity = Identity(player, f"P{player}", False, False, may_chat, formerly)
        solo = asked.pop("solo", self.choice) if self.room.kind == "solo" else None
        client, arrival = Client(self), Arrival("ROOM", identity, solo, **asked)
        client.peer = Peer(client, None if arrival.display else identity, self.limits)
        self.room.admit(client.peer, arrival, self.now)
        self.clients.append(client)
        self.settle()
        return client

    def race(self, count=2):
        clients = [self.join(player) for player in range(1, count + 1)]
        for client in clients:
            client.say("ready", ready=True)
        self.wait(self.limits.countdown_millis)
        return clients

    def settle(self):
        room = self.room
        while True:
            while self._later:
                self._later.pop(0)()
            while room.match and room.match.thinking_bots:
                room.match.let_a_bot_think()
            if not (self.storing and (write := room.saving.next_write(room, self.now))):
                return
            self.journal = [*self.journal, write.journal] if write.journal else []
            self.snapshot, self.fate = write.snapshot or self.snapshot, write.then
            self.chunks |= {chunk[:2]: chunk.data for chunk in write.chunks}
            room.saving.confirm(room, write, self.now)

    def wait(self, millis):
        until = self.now + millis
        while self.fate == "keep":
            present = [client for client in self.clients if client.peer.present]
            for client in present:
                client.answer_pings()
            pongs = [each.pings[0][0] for each in present if each.answering and each.pings]
            due = max(min([self.room.next_due(), *pongs]), self.now)
            if due > until:
                break
            self.now = due
            self.room.run(self.now)
            self.settle()
        self.now = until

    def crash(self):
        """Another process takes the room over from what was stored."""
        self.clients, self._later, self.storing, self.fate = [], [], True, "keep"
        self._open(decode_record(self.snapshot), self.room.epoch + 1)
