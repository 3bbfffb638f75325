"""Runs the benchmarks. docs/performance.md has their method, and the figures to expect."""

import argparse
import json
import platform
import sys
from pathlib import Path
from statistics import median

import uvloop

from games.rules.registry import all_games
from tests.bench import boards, client, loads, long_matches
from tests.bench.cores import allow_many_sockets, on_load_core
from tests.bench.movers import baselines

SINGLE_BOARD = [game.id for game in all_games().values() if not game.shared_board]
COST = "cpu_us_per_frame"


def run(load):
    with on_load_core():
        return uvloop.run(load)


def movers(quick):
    """The servers take turns, so that a drift in the machine's speed favours none of them."""
    players, seconds, rounds = (400, 4, 1) if quick else (1000, 6, 3)
    kinds = {
        "usual_channels": lambda: baselines.on_usual_channels(100, seconds),
        "colyseus": lambda: baselines.on_colyseus(players, seconds),
        "blockyard": lambda: loads.movers(players, seconds),
        "blockyard_tenth": lambda: loads.movers(players // 10, seconds),
        "blockyard_relayed": lambda: loads.movers(players, seconds, relayed=True),
    }
    runs = [{name: run(load()) for name, load in kinds.items()} for _ in range(rounds)]

    def ratio(above, below, figure=COST):
        return median(each[above][figure] / each[below][figure] for each in runs)

    typical = {
        name: sorted((each[name] for each in runs), key=lambda seen: seen[COST])[rounds // 2]
        for name in kinds
    }
    return typical | {
        "ratios": {
            "times_better_than_usual_channels": ratio("usual_channels", "blockyard"),
            "times_better_than_colyseus": ratio("colyseus", "blockyard"),
            "cost_of_relaying": ratio("blockyard_relayed", "blockyard"),
            "cost_of_ten_times_the_rooms": ratio("blockyard", "blockyard_tenth", "cores"),
        }
    }


def games(quick):
    seconds = 5 if quick else 15
    crowds = {"bomber": (["bomber"], 1000, 0), "other_four": (SINGLE_BOARD, 3000, 0.5)}
    return {
        f"{name}_{players}": run(loads.games(names, players, solo_share, seconds))
        for name, (names, most, solo_share) in crowds.items()
        for players in ([most // 5] if quick else [most // 5, most])
    }


def spectators(quick):
    return run(loads.spectators([0, 20, 200], 4 if quick else 10))


PARTS = {
    "movers": movers,
    "games": games,
    "spectators": spectators,
    "length": long_matches.measure,
    "client": client.measure,
    "pages": boards.measure,
}


def machine():
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    return {"processor": next(names, platform.machine()), "python": platform.python_version()}


def show(figures, depth=0):
    for name, figure in figures.items():
        label = "  " * depth + str(name).replace("_", " ")
        if isinstance(figure, dict):
            print(label)
            show(figure, depth + 1)
        else:
            print(f"{label:<44} {round(figure, 2) if isinstance(figure, float) else figure}")


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--quick", action="store_true", help="smaller loads, for less time")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no benchmark called {unknown.pop()}")
    allow_many_sockets()
    figures = {"machine": machine()}
    for name in options.parts or PARTS:
        print(f"Measuring {name}...", file=sys.stderr)
        figures[name] = PARTS[name](options.quick)
    if options.json:
        print(json.dumps(figures, indent=2))
    else:
        show(figures)


main()
