"""What each game costs a phone: `python -m tests.bench.client [--quick]`.

Loading is timed from asking for `/play/GAME/` with an empty cache until the page sends its first
move, over a line of 1.6 Mbit/s with 150 ms of round trip, which each new connection also pays.
Bytes are all that HTTP carried by then, headers included, with gzip as over plain HTTP on a LAN.

Script time comes from Chromium's trace of a match of eight, seven of them hard bots, while the
eighth plays on a CPU slowed four times. It is the thread's own time, but a busy machine still
inflates it, since Chromium slows a thread by spinning in it for a multiple of the wall time.
"""

import asyncio
import json
import sys
import time
from contextlib import closing, contextmanager
from itertools import cycle
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from games.rules.registry import all_games
from games.rules.units import MOST_SEATS
from tests.browser.conftest import DEVICES, launch_chromium
from tests.browser.players import merge, puzzle, slide, tower
from tests.browser.rooms import KEYS_THAT_MOVE, start_match
from tests.browser.watch import watch
from tests.conftest import site_on_redis
from tests.proxy import Proxy

ROUND_TRIP_MILLIS = 150
BYTES_PER_SECOND = 1_600_000 // 8
# A new window loads Chromium's own address bar pages, which would take the CPU from the visit.
NEW_WINDOW_MILLIS = 2000
SLOWDOWN = 4
FRAME_MICROS = 1_000_000 / 60
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
LIMITS = {"countdown_millis": 3000, "commands_per_second": 100}

# Timed in the page, since the test's own view of it comes late.
TIME_FIRST_MOVE = """
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (new TextDecoder().decode(data).includes("input")) window.firstMove ??= performance.now();
    send.call(this, data);
  };
"""


class DistantLine(Proxy):
    async def _join(self, reader, writer):
        await asyncio.sleep(ROUND_TRIP_MILLIS / 1000)  # The handshake, which loopback skips.
        await super()._join(reader, writer)


@contextmanager
def new_phone(browser, url):
    with browser.new_context(base_url=url, device_scale_factor=2, **DEVICES["phone"]) as context:
        page = context.new_page()
        page.errors = []
        devtools = context.new_cdp_session(page)
        yield page, devtools
        devtools.detach()


def first_visit(browser, url, game):
    """Returns the seconds until the first move, and the bytes loaded."""
    with new_phone(browser, url) as (page, devtools):
        sizes, keys, deadline = [], cycle(KEYS_THAT_MOVE), time.monotonic() + 60
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        devtools.send("Network.enable")
        devtools.send("Network.setExtraHTTPHeaders", {"headers": {"Accept-Encoding": "gzip"}})
        rates = {"downloadThroughput": BYTES_PER_SECOND, "uploadThroughput": BYTES_PER_SECOND}
        devtools.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **rates})
        page.add_init_script(TIME_FIRST_MOVE)
        page.wait_for_timeout(NEW_WINDOW_MILLIS)
        page.goto(f"/play/{game}/", wait_until="commit")
        page.wait_for_selector(".stage[data-clock]", state="attached")
        while not (millis := page.evaluate("window.firstMove")):
            assert time.monotonic() < deadline, f"No key made a move in {game}"
            page.keyboard.press(next(keys))
        return millis / 1000, sum(sizes)


def way_to_move(game, page, mirror):
    """Returns a function that makes a move or a few, by real input."""
    match game:
        case "slide":
            return lambda: slide.win_level(page, mirror)
        case "tower":
            return tower.Hand(page, mirror).drop
        case "puzzle":
            player = puzzle.Player(page, mirror)
            return lambda: player.play(puzzle.best_move, mirror.view["moves"] + 1)
        case "merge":
            player = merge.Player(page, mirror)
            return lambda: player.drag((move := merge.best_move(mirror.view)).column, move.source)
    arrows = cycle(["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"])
    return lambda: page.keyboard.press(next(arrows), delay=250)


def script_millis_by_frame(events):
    """A frame is charged for the page's script in it, and in the sixtieth of a second before it.

    WebGL in software shows few frames, and charging each for all since the last would overstate.
    """
    calls = [
        event
        for event in events
        if event["name"] == "FunctionCall" and "/static/" in event["args"]["data"].get("url", "")
    ]
    thread = calls[0]["pid"], calls[0]["tid"]
    own = [event for event in events if (event["pid"], event["tid"]) == thread and "dur" in event]
    painted = [event["ts"] for event in own if event["name"] == "FireAnimationFrame"]
    tasks = [(each["ts"], each["ts"] + each["dur"]) for each in own if each["name"] == "RunTask"]
    costs, charged_until = [], 0
    for start, end in sorted(tasks):
        if start >= charged_until and any(start <= instant < end for instant in painted):
            since, charged_until = max(charged_until, start - FRAME_MICROS), end
            costs.append(sum(c.get("tdur", 0) for c in calls if since <= c["ts"] < end) / 1000)
    return costs


def busiest_scene(browser, url, game, seconds):
    with new_phone(browser, url) as (page, devtools):
        mirror = watch(page)
        start_match(page, [], game, bots=["hard"] * (MOST_SEATS - 1))
        move = way_to_move(game, page, mirror)
        move()
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        browser.start_tracing(page=page, categories=TRACED)
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            page.wait_for_timeout(250)
            if not mirror.view["over"]:
                move()
        events = json.loads(browser.stop_tracing())["traceEvents"]
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.get_by_role("button", name="Players and chat").dispatch_event("click")
        page.get_by_role("button", name="Leave").click()
        # Closing the context in mid-navigation can hang for good.
        page.wait_for_url(f"{url}/")
        return script_millis_by_frame(events)


def measure(quick: bool, games=()) -> dict:
    visits, seconds = (1, 6) if quick else (3, 15)
    figures = {}
    with (
        site_on_redis(LIMITS) as site,
        closing(DistantLine(site.port, ROUND_TRIP_MILLIS)) as line,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        games = games or list(all_games())
        first_visit(browser, site.url, games[-1])  # Warms the server, as any earlier visitor does.
        for game in games:
            loads = [first_visit(browser, line.url, game) for _ in range(visits)]
            frames = busiest_scene(browser, site.url, game, seconds)
            figures[game] = {
                "first_move_seconds": round(median(seconds for seconds, _ in loads), 2),
                "kilobytes": round(max(size for _, size in loads) / 1000, 1),
                "script_millis_p95": round(quantiles(frames, n=20, method="inclusive")[-1], 2),
                "script_millis_median": round(median(frames), 2),
                "frames": len(frames),
            }
    return figures


if __name__ == "__main__":
    named = [game for game in all_games() if game in sys.argv]
    print(json.dumps(measure("--quick" in sys.argv, named), indent=2))
