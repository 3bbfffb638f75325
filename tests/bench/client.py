"""What each game costs a phone: `python -m tests.bench.client [--quick]`.

Loading is timed from asking for `/play/GAME/` with an empty cache until the page sends its first
move, over a line of 1.6 Mbit/s with 150 ms of round trip, which each new connection also pays.
Keys are pressed once the board is drawn: two in Puzzle, and one in the rest after any countdown.
Bytes are all that HTTP carried by then, headers included, with gzip as over plain HTTP on a LAN.

Script time comes from Chromium's trace of a match of eight, seven of them hard bots, while the
eighth plays on a CPU slowed four times. Chromium slows a thread by spinning in it for a multiple of
the wall time, so whatever preempts it would be charged fourfold. The page's main thread therefore
has a core to itself, and the server, the driver and the rest of the browser share another.

WebGL runs in software, which shows some ten frames a second. Each then runs cold and holds the work
of six, as no phone's does. So a game that uses WebGL is traced twice:

- With RASTERIZER_DISCARD on, where the page runs the same script and makes every GL call, but the
  software GPU fills no pixels. Its canvas is transparent, so none are read back either. Each frame
  is charged all the script since the frame before it.
- As `pixels_filled`, where a frame is charged its own script and that of the 1/60 s before it.

A game in Canvas 2D keeps up as it is, so it is traced and charged in the first way alone.

That way is tried three times, some minutes apart, since a neighbour on a shared machine can slow it
by half. The middle try is given, with the others' p95. A trace's first five seconds are given
apart, as `opening_p95`: the browser is still compiling then, and the boards are nearly empty.
"""

import asyncio
import json
import math
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from itertools import cycle
from operator import itemgetter
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from games.rules.registry import all_games
from games.rules.units import MOST_SEATS
from tests.bench.cores import LOAD_CORE, SERVER_CORE
from tests.browser.conftest import DEVICES, launch_chromium
from tests.browser.players import merge, puzzle, slide, tower
from tests.browser.rooms import start_match
from tests.browser.watch import watch
from tests.conftest import site_on_redis
from tests.proxy import Proxy

ROUND_TRIP_MILLIS = 150
BYTES_PER_SECOND = 1_600_000 // 8
# A new window loads Chromium's own address bar pages, which would take the CPU from the visit.
NEW_WINDOW_MILLIS = 2000
SLOWDOWN = 4
OPENING_SECONDS = 5
LOWEST_PRIORITY = 19
FRAME_MICROS = 1_000_000 / 60
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
LIMITS = {"countdown_millis": 3000, "commands_per_second": 100}
WITH_WEBGL = {"puzzle", "merge", "tower"}
ARROWS = ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]

# Timed in the page, since the test's own view of it comes late.
TIME_FIRST_MOVE = """
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) {
    if (new TextDecoder().decode(data).includes("input")) window.firstMove ??= performance.now();
    send.call(this, data);
  };
"""

# Asked in each frame, where a selector is looked for as seldom as twice a second. A board is
# measured in its first frame and drawn in its second.
BOARD_IS_DRAWN = """() =>
  document.querySelector(".stage[data-clock]") && (window.shown = (window.shown ?? 0) + 1) > 2
"""

FILL_NO_PIXELS = """
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === "webgl2") {
      context.enable(context.RASTERIZER_DISCARD);
      this.style.opacity = 0;
    }
    return context;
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
        sizes, deadline = [], time.monotonic() + 60
        # Space takes a piece in Puzzle and then places it, and is a whole move in the other three.
        keys = cycle(ARROWS if game == "slide" else ["Space"])
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        devtools.send("Network.enable")
        devtools.send("Network.setExtraHTTPHeaders", {"headers": {"Accept-Encoding": "gzip"}})
        rates = {"downloadThroughput": BYTES_PER_SECOND, "uploadThroughput": BYTES_PER_SECOND}
        devtools.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **rates})
        page.add_init_script(TIME_FIRST_MOVE)
        page.wait_for_timeout(NEW_WINDOW_MILLIS)
        page.goto(f"/play/{game}/", wait_until="commit")
        page.wait_for_function(BOARD_IS_DRAWN)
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
    arrows = cycle(ARROWS)
    return lambda: page.keyboard.press(next(arrows), delay=250)


def script_millis_by_frame(events, window_micros):
    """A frame is charged the page's script in it, and since the last frame within the window.

    After a rest, when no frame was asked for, that reaches back one display frame from the asking.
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
    asks = sorted(e["ts"] for e in events if e["name"] == "RequestAnimationFrame")
    costs, last_start, charged_until = {}, 0, 0
    for start, end in sorted(tasks):
        if start >= charged_until and any(start <= instant < end for instant in painted):
            asked = next((ask for ask in asks if last_start <= ask < start), last_start)
            since = max(charged_until, asked - FRAME_MICROS, start - window_micros)
            last_start, charged_until = start, end
            costs[start] = sum(c.get("tdur", 0) for c in calls if since <= c["ts"] < end) / 1000
    return costs


def own_threads():
    """Yields this thread and those of what the benchmark started, and whether each runs a page."""
    yield threading.get_native_id(), False
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            renders = "--type=renderer" in " ".join(process.cmdline())
            for thread in process.threads():
                yield thread.id, renders and thread.id == process.pid


def slow_down(devtools):
    # The thread that does the slowing starts after this, and so is never kept waiting by the rest.
    for thread, is_page in own_threads():
        with suppress(ProcessLookupError):
            if not is_page:
                os.setpriority(os.PRIO_PROCESS, thread, LOWEST_PRIORITY)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for thread, is_page in own_threads():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(thread, {SERVER_CORE if is_page else LOAD_CORE})


def trace_busiest_scene(url, game, seconds, setup=""):
    """Returns the trace's events. It leaves the calling thread at the lowest priority."""
    with (
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
        new_phone(browser, url) as (page, devtools),
    ):
        page.add_init_script(setup)
        mirror = watch(page)
        start_match(page, [], game, bots=["hard"] * (MOST_SEATS - 1))
        move = way_to_move(game, page, mirror)
        move()
        slow_down(devtools)
        browser.start_tracing(page=page, categories=TRACED)
        end = time.monotonic() + OPENING_SECONDS + seconds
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
        return events


def frame_figures(events, window_micros=math.inf):
    by_start = script_millis_by_frame(events, window_micros)
    opened = min(by_start) + OPENING_SECONDS * 1e6
    opening = [cost for start, cost in by_start.items() if start < opened]
    costs = [cost for start, cost in by_start.items() if start >= opened]
    return {
        "script_millis_p95": p95(costs),
        "script_millis_median": round(median(costs), 2),
        "opening_p95": p95(opening),
        "frames_a_second": round(len(costs) / (max(by_start) - opened) * 1e6),
    }


def p95(costs):
    return round(quantiles(costs, n=20, method="inclusive")[-1], 2)


def time_loading(site, games, visits):
    with (
        closing(DistantLine(site.port, ROUND_TRIP_MILLIS)) as line,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        first_visit(browser, site.url, games[-1])  # Warms the server, as any earlier visitor does.
        loads = {
            game: [first_visit(browser, line.url, game) for _ in range(visits)] for game in games
        }
    return {
        game: {
            "first_move_seconds": round(median(seconds for seconds, _ in each), 2),
            "kilobytes": round(max(size for _, size in each) / 1000, 1),
        }
        for game, each in loads.items()
    }


def time_frames(url, game, seconds, setup, window_micros=math.inf):
    with ThreadPoolExecutor(1) as spare:
        events = spare.submit(trace_busiest_scene, url, game, seconds, setup).result()
    return frame_figures(events, window_micros)


def measure(quick: bool, games=()) -> dict:
    tries, seconds = (1, 5) if quick else (3, 10)
    games = games or list(all_games())
    with site_on_redis(LIMITS) as site:
        figures = time_loading(site, games, tries)
        rounds = [
            {game: time_frames(site.url, game, seconds, FILL_NO_PIXELS) for game in games}
            for _ in range(tries)
        ]
        for game in games:
            traces = sorted((each[game] for each in rounds), key=itemgetter("script_millis_p95"))
            figures[game] |= traces[tries // 2] | {
                "p95_of_each_try": [trace["script_millis_p95"] for trace in traces]
            }
            if game in WITH_WEBGL:
                filled = time_frames(site.url, game, seconds, "", FRAME_MICROS)
                figures[game]["pixels_filled"] = filled
        return figures


if __name__ == "__main__":
    named = [game for game in all_games() if game in sys.argv]
    print(json.dumps(measure("--quick" in sys.argv, named), indent=2))
