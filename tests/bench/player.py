"""One simulated player: a whole client of docs/protocol.md, which times what it is sent."""

import asyncio
import random
from contextlib import suppress
from time import perf_counter

import msgspec
from picows import WSError, WSListener, WSMsgType, ws_connect

from tests.bench.hands import hand_for
from tests.mirror import Mirror

encode = msgspec.msgpack.Encoder().encode
FIRST_FINAL_CODE = 4100
RETRY_SECONDS = (0.1, 0.4)
RESULTS_READ_IN_SECONDS = 2


class Line(WSListener):
    def __init__(self, player):
        super().__init__()
        self._player, self._code = player, 1006

    def on_ws_connected(self, transport):
        self._player.transport = transport

    def on_ws_frame(self, transport, frame):
        if frame.msg_type == WSMsgType.BINARY:
            self._player.hear(frame.get_payload_as_bytes())
        elif frame.msg_type == WSMsgType.CLOSE:
            self._code = frame.get_close_code()
            transport.send_close(1000)
            transport.disconnect()

    def on_ws_disconnected(self, transport):
        self._player.lose_line(self._code)


class Player(Mirror):
    """Gets ready once `company` people are in its room, plays, and plays again."""

    def __init__(self, tally, game, address, session, company=1):
        super().__init__()
        self.tally, self.game, self.company = tally, game, company
        self.address, self._cookie = address, {"Cookie": f"sessionid={session}"}
        self.transport = self._timer = self._returning = None
        self.gone = self.watching = self.has_begun = False
        self._loop, self._zero, self._seq = asyncio.get_running_loop(), 0.0, 0
        self._unstored, self._sent_at, self._lost_at = {}, {}, None
        self._real_time = game in ("bomber", "movers")

    async def connect(self):
        while not self.gone:
            with suppress(OSError, WSError):
                await ws_connect(
                    lambda: Line(self),
                    self.address + ("?resume=1" if self.welcome else ""),
                    extra_headers=self._cookie,
                    websocket_handshake_timeout=60,
                    read_buffer_init_size=2048,
                )
                return
            await asyncio.sleep(random.uniform(*RETRY_SECONDS))

    def say(self, kind, **fields):
        if self.transport:
            self.transport.send(WSMsgType.BINARY, encode({"type": kind, **fields}))

    def leave(self):
        self.say("leave")
        self.vanish()

    def vanish(self):
        self.gone = True
        if self.transport:
            self.transport.send_close(1000)
            self.transport.disconnect()

    def play_again(self):
        if self.room["kind"] == "solo":
            self.say("restart")
        else:
            self.say("ready", ready=True)

    # Coming back.

    def lose_line(self, code):
        self.transport = None
        self._after(None)
        if self.gone:
            return
        self.tally.closes[int(code)] += 1
        if code < FIRST_FINAL_CODE:
            self._lost_at = self._lost_at or (self.time, self.running)
            self._returning = self._loop.create_task(self._come_back())

    async def _come_back(self):
        await asyncio.sleep(random.uniform(*RETRY_SECONDS))
        await self.connect()

    # Hearing.

    def hear(self, data):
        arrival = perf_counter()
        match, applied = self.sync and self.sync["match"], self.applied
        message = self.take(data)
        if type(message) is list:
            self._time_frame(arrival, applied)
            return
        match message["type"]:
            case "ping":
                self.say("pong", nonce=message["nonce"])
                self._forget_stored(message)
            case "sync":
                self._follow_sync(match)
                self._follow_clock(arrival)
            case "clock":
                self._follow_clock(arrival)
            case "refusal":
                self.tally.refusals += 1
            case "roomstate":
                self._get_ready()
            case "outcome":
                self.tally.note_outcome(message)
                self._after(RESULTS_READ_IN_SECONDS, self.play_again)

    def _forget_stored(self, ping):
        if ping["stored"]:
            self.tally.played.add(ping["match"])
            self._unstored = {n: move for n, move in self._unstored.items() if n > ping["stored"]}

    def _time_frame(self, arrival, applied):
        tally = self.tally
        self.events.clear()
        tally.frames += 1
        # The least delayed frame so far shows when the match's clock began.
        zero = arrival - self.time / 1000
        self._zero = min(self._zero, zero)
        if self._real_time:
            if not self.watching:
                tally.lateness.append(zero - self._zero)
        elif self.applied > applied and (sent_at := self._sent_at.pop(self.applied, None)):
            tally.answers.append(arrival - sent_at)

    def _follow_sync(self, last_match):
        if self.sync["match"] != last_match:
            self._unstored, self._sent_at, self._seq = {}, {}, self.applied
            self._hand = hand_for(self.game)
        elif self._lost_at:
            time, was_running = self._lost_at
            resent = sum(seq > self.applied for seq in self._unstored)
            self.tally.lost_moves += max(self._seq - self.applied - resent, 0)
            if was_running:
                self.tally.returns.append(perf_counter())
                if self._real_time:
                    self.tally.rewinds.append(max(time - self.time, 0) / 1000)
        self._lost_at = None

    def _follow_clock(self, arrival):
        self._after(None)
        self.has_begun |= self.running
        if self.running and self.seat is not None:
            self._zero = arrival - self.time / 1000
            for seq, move in self._unstored.items():
                if seq > self.applied:
                    self.say("input", **move)
            self._after(random.uniform(0, 0.2), self._think)

    def _get_ready(self):
        room, you = self.room, self.welcome["you"]
        here = [member for member in room["members"] if member["connected"]]
        resting = self.outcome and self._timer and self._timer.when() > self._loop.time()
        waiting = not room["playing"] and not resting and len(here) >= self.company
        if waiting and any(member["id"] == you and not member["ready"] for member in here):
            self.play_again()

    # Playing.

    def _after(self, seconds, step=None, *args):
        if self._timer:
            self._timer.cancel()
        self._timer = step and self._loop.call_later(seconds, step, *args)

    def _now(self):
        return max(int((perf_counter() - self._zero) * 1000) - 1, 0)

    def _think(self):
        if self.applied < self._seq and not self._real_time:
            self._after(0.05, self._think)
        elif not self.view["over"]:
            action, wait = self._hand(self.view, self._now())
            self._after(wait, self._move, action, self._now() + int(wait * 1000))

    def _move(self, action, meant_at):
        """It is stamped as meant, so that this process's own lateness topples no tower."""
        if action is not None and not self.view["over"]:
            self._seq += 1
            move = {"match": self.sync["match"], "seq": self._seq, "at": min(meant_at, self._now())}
            self._unstored[self._seq] = move = move | {"action": action}
            if not self._real_time:
                self._sent_at[self._seq] = perf_counter()
            self.tally.moves += 1
            self.say("input", **move)
        self._think()
