"""Keeps the server on one core and its load on another, and reads what the server spends."""

import os
import resource
import time
from contextlib import contextmanager

import psutil

from games.rules.units import SECOND, TICK

*_, SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))


def on_server_core(*services):
    for service in services:
        for thread in psutil.Process(service.process.pid).threads():
            os.sched_setaffinity(thread.id, {SERVER_CORE})
    return services


@contextmanager
def on_load_core():
    """Whatever this process starts meanwhile runs there too, until it is moved."""
    everywhere = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {LOAD_CORE})
    try:
        yield
    finally:
        os.sched_setaffinity(0, everywhere)


def allow_many_sockets():
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def resident_bytes(service):
    return psutil.Process(service.process.pid).memory_info().rss


class Meter:
    """The CPU time of some services from now on, kernel time included."""

    def __init__(self, services):
        self._processes = [psutil.Process(service.process.pid) for service in services]
        self._began, self._spent_before = time.monotonic(), self._spent()

    def _spent(self):
        return sum(sum(process.cpu_times()[:2]) for process in self._processes)

    @property
    def seconds(self):
        return time.monotonic() - self._began

    @property
    def cores(self):
        return (self._spent() - self._spent_before) / self.seconds

    def per_frame(self, frames, players):
        frames_a_second = frames / self.seconds
        return {
            "players": players,
            "cores": self.cores,
            "cpu_us_per_frame": self.cores / frames_a_second * 1e6,
            "frames_delivered": frames_a_second / (players * SECOND / TICK),
        }
