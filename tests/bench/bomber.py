"""Block Bomber on seeded games: `python -m tests.bench.bomber [speed|skill|fairness]`."""

import sys
from collections import defaultdict
from statistics import mean, median, quantiles
from time import thread_time_ns

from games.rules.autoplay import SeatedBot
from games.rules.bomber.game import GAME
from games.rules.bomber.grid import HEIGHT, WIDTH
from games.rules.contract import Timing
from games.rules.units import TICK
from tests.rules.bomber.playing import ARENAS, bot_match, duel_winner, melee, new_match, seed

DUELS = 70
RUNS = 15
MELEES = 150


def speed():
    for seats in (4, 8):
        ticks, thoughts = [], []
        for number, arena in enumerate(ARENAS.values()):
            match = new_match("one-round", seats, number, arena)
            state = match.state.boards[0]
            bots = [SeatedBot(match, seat, "hard", seed(number)) for seat in range(seats)]
            while not state.over:
                began = thread_time_ns()
                GAME.advance(state, (state.tick + 1) * TICK)
                view = GAME.view(state)
                ticks.append((thread_time_ns() - began) / 1000)
                now = state.tick * TICK
                for bot in (bot for bot in bots if bot.due <= now and view.alive[bot.seat]):
                    began = thread_time_ns()
                    bot.think(view, now)
                    thoughts.append((thread_time_ns() - began) / 1000)
                    if bot.action:
                        GAME.act(state, bot.seat, bot.action, Timing(now, now))
        for name, times in (("a tick and its view", ticks), ("a hard bot's thought", thoughts)):
            slow = quantiles(times, n=100)[-1]
            print(f"{seats} seats, {name}: mean {mean(times):.0f} µs, 99% under {slow:.0f} µs")


def skill():
    for pair in (("hard", "normal"), ("normal", "easy")):
        wins = [duel_winner(pair, number) for number in range(DUELS)].count(pair[0])
        print(f"{pair[0]} beats {pair[1]} in {wins} of {DUELS} matches")
    for name in ("baseline", "easy", "normal", "hard"):
        views = [bot_match("survival", [name], number).view(0) for number in range(RUNS)]
        print(
            f"{name}: median {median(view.score for view in views)} points,",
            f"wave {median(view.round for view in views)};",
            f"lost {sum(view.lives == 0 for view in views)} of {RUNS}",
        )


def fairness():
    """Mirrors make four spawns alike, which leaves two kinds to compare."""
    by_seat = defaultdict(list)
    for index, (name, arena) in enumerate(ARENAS.items()):
        by_kind = defaultdict(list)
        for number in range(index * MELEES, (index + 1) * MELEES):
            for seat, (spawn, place) in enumerate(
                zip(*melee(arena, "normal", number), strict=True)
            ):
                row, column = divmod(spawn, WIDTH)
                by_kind[min(column, WIDTH - 1 - column), min(row, HEIGHT - 1 - row)].append(place)
                by_seat[seat].append(place)
        print(name, {kind: round(mean(places), 2) for kind, places in sorted(by_kind.items())})
    print("mean place by seat:", [round(mean(places), 2) for places in by_seat.values()])


if __name__ == "__main__":
    for measure in (speed, skill, fairness):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            measure()
