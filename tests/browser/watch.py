"""Seeing what a page sees, from outside it."""

import time

import msgspec

from tests.mirror import Mirror
from tests.services import ROOT


def watch(page):
    """Follows the page's room sockets. Call it before the page opens one."""
    mirror = Mirror()

    def follow(socket):
        if "/ws/r/" in socket.url or "/ws/solo/" in socket.url:
            socket.on("framereceived", mirror.take)
            socket.on("framesent", lambda data: note_sent(msgspec.msgpack.decode(data)))

    def note_sent(message):
        if message["type"] != "pong":
            mirror.sent.append(message)

    page.on("websocket", follow)
    return mirror


def until(page, condition, seconds=45):
    """Returns the condition's first true value. Waiting on the page lets its events through."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting. Console: {page.errors}"
        page.wait_for_timeout(15)
    return value


def shot(page, name):
    page.screenshot(path=ROOT / "screenshots" / f"{name}.png")
