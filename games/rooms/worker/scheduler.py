"""Runs each room when it next has something due. Between those moments a room costs nothing."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush

from games.rooms import instants
from games.rooms.instants import Instant
from games.rooms.play.clock import SLOT
from games.rooms.room import Room
from games.rooms.worker.metrics import TICK_LATENESS

THINKING_SECONDS_PER_SLOT = 0.002


class Scheduler:
    """Rooms are filed under 5 ms slots, and one timer waits for the earliest slot."""

    def __init__(self, run: Callable[[Room], None], think: Callable[[Room], None]) -> None:
        self._run, self._think = run, think
        self._loop = asyncio.get_running_loop()
        self._rooms_by_slot: dict[int, list[Room]] = {}
        self._slots: list[int] = []
        self._thinkers: deque[Room] = deque()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_slot = 0
        self._running = False

    def wake(self, room: Room, at: Instant) -> None:
        """In place of any time given before."""
        slot = -(-at // SLOT)
        if room.slot != slot:
            room.slot = slot
            if slot in self._rooms_by_slot:
                self._rooms_by_slot[slot].append(room)
            else:
                self._rooms_by_slot[slot] = [room]
                heappush(self._slots, slot)
                self._set_timer(slot)

    def find_time_to_think(self, room: Room) -> None:
        if room not in self._thinkers:
            self._thinkers.append(room)
            self._set_timer(0)

    def forget(self, room: Room) -> None:
        room.slot = None

    def overdue(self) -> int:
        """How many milliseconds the earliest slot has been waiting."""
        return max(instants.now() - self._slots[0] * SLOT, 0) if self._slots else 0

    def _set_timer(self, slot: int) -> None:
        if self._running or (self._timer and self._timer_slot <= slot):
            return
        if self._timer:
            self._timer.cancel()
        wait = max(slot * SLOT - instants.now(), 0) / 1000
        self._timer, self._timer_slot = self._loop.call_later(wait, self._run_due), slot

    def _run_due(self) -> None:
        self._timer, self._running = None, True
        try:
            began = instants.now()
            while self._slots and self._slots[0] * SLOT <= began:
                self._run_slot(heappop(self._slots))
            self._let_bots_think()
        finally:
            self._running = False
            if self._slots:
                next_slot = instants.now() // SLOT + 1
                self._set_timer(
                    min(self._slots[0], next_slot) if self._thinkers else self._slots[0]
                )

    def _run_slot(self, slot: int) -> None:
        run = self._run
        for room in self._rooms_by_slot.pop(slot):
            if room.slot == slot:
                room.slot = None
                run(room)
        TICK_LATENESS.observe((instants.now() - slot * SLOT) / 1000)

    def _let_bots_think(self) -> None:
        """Bots get what is left of a slot, up to a budget, so that they cannot delay a tick."""
        until = time.perf_counter() + THINKING_SECONDS_PER_SLOT
        while self._thinkers:
            self._think(self._thinkers.popleft())
            if time.perf_counter() > until or self.overdue():
                break
