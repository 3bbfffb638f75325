"""What a move and its view cost in each single-board game: `python -m tests.bench.moves`."""

from contextlib import suppress
from statistics import mean, quantiles
from time import thread_time_ns

from games.rules.autoplay import SeatedBot
from games.rules.contract import Refused, Timing
from games.rules.match import Match
from games.rules.registry import all_games

RUNS = 20


def costs(game, seed):
    """Microseconds of processor time for each move of a hard bot's run in the main mode."""
    match = Match.start(game, game.mode(game.main_mode), seats=1, seed=seed)
    bot = SeatedBot(match, 0, "hard", seed)
    while match.is_playing(0):
        bot.think(match.view(0), bot.due)
        match.advance(bot.due)
        if bot.action is not None:
            with suppress(Refused):
                began = thread_time_ns()
                match.act(0, bot.action, Timing(bot.due, bot.due))
                match.take_changes()
                match.view(0)
                yield (thread_time_ns() - began) / 1000


if __name__ == "__main__":
    for game in all_games().values():
        if not game.shared_board:
            micros = [cost for run in range(RUNS) for cost in costs(game, f"{run:032x}")]
            print(
                f"{game.title}: mean {mean(micros):.0f} µs,",
                f"99th percentile {quantiles(micros, n=100)[-1]:.0f} µs, over {len(micros)} moves",
            )
