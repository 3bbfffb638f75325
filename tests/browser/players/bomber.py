"""Plays Block Bomber by keyboard."""

from collections import deque

from games.rules.bomber.bombs import FUSE, Bomb, forecast
from games.rules.bomber.grid import BLOCK, NEIGHBOURS, SOLID, STEPS, WALL
from games.rules.bomber.movement import cell_at, centre_of, walk
from games.rules.units import TICK
from tests.browser.rooms import wait_for_clock
from tests.browser.watch import until

KEYS = {heading: f"Arrow{heading.title()}" for heading in STEPS}


def position(mirror, player=None):
    player = mirror.seat if player is None else player
    return mirror.view["xs"][player], mirror.view["ys"][player]


def can_act(mirror):
    view = mirror.view
    return view["alive"][mirror.seat] and not view["decided"] and view["tick"] >= view["starts_at"]


def play_to_end(page, mirror):
    """Sits on a bomb in every round. In survival that also breaks a crate, for a few points."""

    def is_done():
        view = mirror.view
        only_round = view["contest"] == "rounds" and view["most_rounds"] == 1
        return view["over"] or (only_round and not view["alive"][mirror.seat])

    until(page, lambda: mirror.running)
    wait_for_clock(page)
    while until(page, lambda: is_done() or can_act(mirror), seconds=150) and not is_done():
        page.keyboard.press("Space")
        settle(page, mirror)
        until(page, lambda: mirror.view["over"] or not own_bombs(mirror))


def win_level(page, mirror):
    """Digs through to each sleeping rival, drops a bomb, and runs."""
    until(page, lambda: mirror.running)
    wait_for_clock(page)
    while not mirror.view["over"]:
        tiles, here = mirror.view["tiles"], cell_at(*position(mirror))
        rival = cell_at(*position(mirror, mirror.view["alive"].index(True, 1)))
        way_there = routes(here, tiles, WALL)[rival]
        target = next((cell for _, cell in way_there if tiles[cell] == BLOCK), rival)
        route, escape = next(
            (route, escape)
            for cell, route in routes(here, tiles, SOLID).items()
            if (escape := escape_after_hitting(target, cell, mirror))
        )
        if route:
            walk_first_leg(page, mirror, route)
        else:
            page.keyboard.press("Space")
            page.keyboard.down(KEYS[escape])
            settle(page, mirror)
            until(page, lambda: mirror.view["over"] or not own_bombs(mirror))
            page.keyboard.up(KEYS[escape])
        settle(page, mirror)
    assert mirror.view["winner"] == 0


def own_bombs(mirror):
    return [bomb for bomb in mirror.view["bombs"] if bomb and bomb[1] == mirror.seat]


def sent_actions(mirror):
    return [message["action"] for message in mirror.sent if message["type"] == "input"]


def settle(page, mirror):
    """Waits until the server has played every input made so far."""
    page.wait_for_function("() => new Promise(requestAnimationFrame)")

    def has_played_all():
        last = [message for message in mirror.sent if message["type"] == "input"][-1]
        return mirror.applied >= last["seq"] and mirror.view["tick"] > last["action"]["tick"]

    until(page, lambda: mirror.view["over"] or has_played_all())


def routes(start, tiles, barred):
    """The headings and cells that lead to each cell within reach, nearest first."""
    found, queue = {start: []}, deque([start])
    while queue:
        cell = queue.popleft()
        for heading, there in NEIGHBOURS[cell].items():
            if there not in found and tiles[there] not in barred:
                found[there] = [*found[cell], (heading, there)]
                queue.append(there)
    return found


def escape_after_hitting(target, cell, mirror):
    """A key that only needs holding to get clear of a bomb on `cell`, if that hits the target."""
    tiles, (_, reach, stride, _) = mirror.view["tiles"], mirror.view["powers"][mirror.seat]
    bomb = Bomb(cell, mirror.seat, reach, FUSE)
    forecast([bomb], tiles, 0)
    for heading in STEPS if target in bomb.covers else ():
        x, y = centre_of(cell)
        for _ in range(FUSE // 2):
            x, y = walk(x, y, heading, stride, tiles, {cell})
        if cell_at(x, y) not in bomb.covers:
            return heading
    return None


def walk_first_leg(page, mirror, route):
    heading, end = route[0]
    for step, cell in route:
        if step != heading:
            break
        end = cell
    (x, y), (end_x, end_y) = position(mirror), centre_of(end)
    ticks = (abs(end_x - x) + abs(end_y - y)) // mirror.view["powers"][mirror.seat][2]
    # Falling short costs one more tap, and a slow machine makes every tap longer.
    page.keyboard.press(KEYS[heading], delay=max(ticks - 3, 0) * TICK)
