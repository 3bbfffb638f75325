"""Block Bomber's bots on seeded games: `python -m tests.bench.bomber_bots [skill|fairness]`."""

import sys
from collections import defaultdict
from statistics import mean, median

from games.rules.bomber.grid import HEIGHT, WIDTH
from tests.rules.bomber.playing import ARENAS, bot_match, duel_winner, melee

DUELS = 70
RUNS = 15
MELEES = 60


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
    for measure in (skill, fairness):
        if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
            measure()
