"""A browser that has the games on it."""

from base64 import b64decode

import msgspec
from playwright.sync_api import expect

from games.offline.messages import Dispatch
from tests.mirror import Mirror

TAP_WORKERS = """
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => window.heard(data.toBase64()));
    }
    postMessage(order) {
      if (order.message) window.said(order.message.toBase64());
      super.postMessage(order);
    }
  };
"""
KEPT = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const kept = await Promise.all(opened.map((cache) => cache.keys()));
  return kept.flat().map((request) => new URL(request.url).pathname);
}"""


def watch_device(page):
    """Follows what the page and its worker say, as `watch` does for a socket."""
    mirror = Mirror()

    def heard(data):
        for message in msgspec.msgpack.decode(b64decode(data), type=Dispatch).messages:
            mirror.take(message)

    def said(data):
        if (message := msgspec.msgpack.decode(b64decode(data)))["type"] != "pong":
            mirror.sent.append(message)

    page.expose_function("heard", heard)
    page.expose_function("said", said)
    page.add_init_script(TAP_WORKERS)
    return mirror


def panel_in(page, state):
    return page.locator(f'[data-part="offline"][data-state="{state}"]')


def make_available(page):
    page.get_by_role("button", name="Make available offline").click()
    expect(panel_in(page, "ready")).to_be_visible()
    page.wait_for_function("() => navigator.serviceWorker.controller")


def kept_paths(page):
    return page.evaluate(KEPT)
