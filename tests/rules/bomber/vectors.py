"""Prints what the Python rules do, as JSON, for the client's tests to hold its copy to."""

import json
import random
from dataclasses import asdict
from itertools import product

from games.rules.bomber.bombs import FLAME, FUSE
from games.rules.bomber.grid import HEIGHT, STEPS, WIDTH
from games.rules.bomber.movement import HALF, SPAN, cell_at, walk
from games.rules.bomber.powers import LONGEST_STRIDE, Powers
from games.rules.bomber.state import Action
from games.rules.units import TICK
from tests.rules.bomber.playing import Yard, cell

HEADINGS = ["still", *STEPS]


def steps(luck):
    """Every offset, heading and stride, at the edges and in the middle, among random walls."""
    offsets = [(off, 0) for off in range(-HALF, HALF + 1)]
    offsets += [(0, off) for off, _ in offsets]
    places = [(0, 0), (WIDTH - 1, HEIGHT - 1), *[(6, 5)] * 6]
    strides = range(Powers().stride, LONGEST_STRIDE + 1)
    for (column, row), (off_x, off_y), heading, stride in product(
        places, offsets, HEADINGS, strides
    ):
        x, y = column * SPAN + off_x, row * SPAN + off_y
        if 0 <= x <= (WIDTH - 1) * SPAN and 0 <= y <= (HEIGHT - 1) * SPAN:
            around = product((column - 1, column, column + 1), (row - 1, row, row + 1))
            barred = [cell(*near) for near in around if luck.random() < 0.35]
            to = walk(x, y, heading, stride, "." * WIDTH * HEIGHT, barred)
            yield [x, y, heading, stride, barred, *to, cell_at(*to)]


def journey(rows, inputs, ticks, **powers):
    """A player's inputs, each sent in time for its tick, and the view after every tick."""
    yard = Yard.drawn(*rows)
    yard.arm(0, **powers)
    views = [asdict(yard.view)]
    for tick in range(1, ticks + 1):
        for action in inputs:
            if action.tick == tick:
                yard.send(0, action.heading, action.bomb)
        yard.run(1)
        views.append(asdict(yard.view))
    return {"inputs": [asdict(action) for action in inputs], "views": views}


def script(*moves):
    return [Action(tick, heading, bool(bomb)) for tick, heading, *bomb in moves]


def journeys(luck):
    pillars = ["0", ".#.#.#.#", "", ".#.#.#.#", "", ".#.#.#.#"]
    roaming = [(tick, luck.choice(HEADINGS)) for tick in range(1, 300, 5)]
    back_to_bomb = script((1, "right", "bomb"), (6, "left"), (12, "right", "bomb"), (30, "still"))
    digging = script((1, "left", "bomb"), (16, "still"), (48, "right"))
    kicking = script((1, "left", "bomb"), (9, "right"), (25, "down"))
    return {
        "roaming among pillars": journey(pillars, script(*roaming), 300),
        "turning back to a bomb": journey(pillars, back_to_bomb, 60),
        "walking on where a block burnt": journey(["...0B"], digging, 80, stride=14, reach=1),
        "kicking a bomb": journey(["...0"], kicking, 35, kicks=True),
    }


if __name__ == "__main__":
    luck = random.Random(1)
    measures = {"WIDTH": WIDTH, "HEIGHT": HEIGHT, "SPAN": SPAN, "FUSE": FUSE, "FLAME": FLAME}
    vectors = {"steps": list(steps(luck)), "journeys": journeys(luck)}
    print(json.dumps({"measures": measures | {"TICK_MILLIS": TICK}, **vectors}))
