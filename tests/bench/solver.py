"""Block Slide's solver and generator: `python -m tests.bench.solver`."""

from statistics import median, quantiles
from time import thread_time

from games.rules.luck import Stream
from games.rules.slide.game import GAME
from games.rules.slide.generator import sprint_grid
from games.rules.slide.rink import Level
from games.rules.slide.solver import rink_of
from tests.rules.slide.playing import seed

SIDE = 32
ROUNDS = 300


def scattered(number):
    """From open ice to half walls: boards near the middle have the most places to stop."""
    luck = Stream(seed(number), "walls")
    tiles = ["#" if luck.chance(number % 50) else "." for _ in range(SIDE * SIDE)]
    tiles[SIDE * (SIDE + 1) // 2], tiles[-1] = "S", "G"
    return Level(["".join(tiles[first : first + SIDE]) for first in range(0, len(tiles), SIDE)])


def report(name, work, inputs):
    millis = []
    for given in inputs:
        began = thread_time()
        work(given)
        millis.append((thread_time() - began) * 1000)
    print(f"{name}: median {median(millis):.3f} ms, p99 {quantiles(millis, n=100)[-1]:.3f} ms")


def hardest_sprint_level(number):
    return rink_of(sprint_grid(seed(number), 30))


if __name__ == "__main__":
    report("Check a 32×32 board", GAME.check, map(scattered, range(ROUNDS)))
    report("Deal a sprint's hardest level", hardest_sprint_level, range(ROUNDS))
