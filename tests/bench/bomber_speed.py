"""What a tick of Block Bomber costs the server: `python -m tests.bench.bomber_speed`."""

from collections import Counter, defaultdict
from statistics import mean, quantiles
from time import thread_time_ns

from games.rooms.audience import Audience
from games.rooms.play.feed import Feed
from games.rules.autoplay import SeatedBot
from games.rules.bomber.game import GAME
from games.rules.contract import Timing
from games.rules.units import SECOND, TICK
from tests.rules.bomber.playing import ARENAS, new_match, seed, survival_at_wave

ROOMS = 250
TICKS = 400
REPEATS = 3


def arena_match(seats, number):
    return new_match("free-for-all", seats, number, list(ARENAS.values())[number % len(ARENAS)])


def recorded_inputs(seats, number, thoughts):
    """What hard bots send on each tick, to be played back as if people had sent it."""
    match, inputs = arena_match(seats, number), defaultdict(list)
    bots = [SeatedBot(match, seat, "hard", seed(number)) for seat in range(seats)]
    for tick in range(TICKS):
        now = tick * TICK
        match.advance(now)
        view = match.view(0)
        for bot in (bot for bot in bots if bot.due <= now and view.alive[bot.seat]):
            began = thread_time_ns()
            bot.think(view, now)
            thoughts.append(thread_time_ns() - began)
            if bot.action:
                inputs[tick].append((bot.seat, bot.action))
                match.act(bot.seat, bot.action, Timing(now, now))
    return inputs


def play_back(seats, scripts):
    """Every room takes each stage in turn, so that none finds its state in the CPU's cache."""
    numbers = [room % len(scripts) for room in range(ROOMS)]
    matches = [arena_match(seats, number) for number in numbers]
    feeds = [Feed(match, Audience(), 0) for match in matches]
    spent = Counter()
    for tick in range(TICKS):
        timing = Timing(tick * TICK, None)
        marks = [thread_time_ns()]
        for match, number in zip(matches, numbers, strict=True):
            for seat, action in scripts[number][tick]:
                match.act(seat, action, timing)
        marks.append(thread_time_ns())
        for match in matches:
            match.advance((tick + 1) * TICK)
        marks.append(thread_time_ns())
        for match in matches:
            match.view(0)
        marks.append(thread_time_ns())
        for feed in feeds:
            feed.publish()
        marks.append(thread_time_ns())
        for stage, name in enumerate(("inputs", "rules", "view", "view, patch and encoding")):
            spent[name] += (marks[stage + 1] - marks[stage]) / 1000 / ROOMS / TICKS
    return spent, max(len(feed.replay) for feed in feeds) * SECOND / (TICKS * TICK)


def spread(nanoseconds):
    slow = quantiles(nanoseconds, n=100)[-1]
    return f"mean {mean(nanoseconds) / 1000:.0f} µs, 99% under {slow / 1000:.0f} µs"


def main():
    for seats in (4, 8):
        thoughts = []
        scripts = [recorded_inputs(seats, number, thoughts) for number in range(len(ARENAS))]
        runs = [play_back(seats, scripts) for _ in range(REPEATS)]
        stages = ", ".join(f"{name} {min(run[name] for run, _ in runs):.1f}" for name in runs[0][0])
        print(f"{seats} players, µs a tick: {stages}")
        print(f"  frames in the busiest room: {runs[0][1]:.0f} bytes a second")
        print(f"  a hard bot's thought: {spread(thoughts)}")

    ticks = []
    for number in range(20):
        state = survival_at_wave(12, number).state.boards[0]
        while state.next_round_at is None:
            began = thread_time_ns()
            GAME.advance(state, (state.tick + 1) * TICK)
            ticks.append(thread_time_ns() - began)
    print(f"A tick of survival against seven hard bots: {spread(ticks)}")


if __name__ == "__main__":
    main()
