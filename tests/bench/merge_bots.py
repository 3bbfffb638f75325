"""Blocky Merge's bots on seeded games: `python -m tests.bench.merge_bots`."""

from statistics import mean, median
from time import process_time

from games.rules.autoplay import SeatedBot
from games.rules.contract import Timing
from games.rules.merge.game import GAME
from tests.rules.merge.playing import bot_game, race_wins, seed, start

GAMES = 51


def costs(number):
    """Microseconds for each slice of the hard bot's thinking."""
    match = start("endless", number=number)
    bot, state = SeatedBot(match, 0, "hard", seed(number)), match.state.boards[0]
    while not GAME.is_over(state):
        view, began = GAME.view(state), process_time()
        bot.think(view, 0)
        yield (process_time() - began) * 1e6
        if bot.action:
            GAME.act(state, 0, bot.action, Timing(0, 0))


if __name__ == "__main__":
    for skill in ("baseline", "easy", "normal", "hard"):
        runs = [bot_game("endless", [skill], number) for number in range(GAMES)]
        print(
            f"{skill}: median score {median(run.view(0).score for run in runs)},",
            f"{median(run.view(0).moves for run in runs)} moves,",
            f"{median(run.state.now for run in runs) / 1000:.0f} s;",
            f"{sum(run.view(0).ending == 'danger' for run in runs)} of {GAMES} lost",
        )
    for pair in (("hard", "normal"), ("normal", "easy")):
        print(f"{pair[0]} beats {pair[1]} in {race_wins(pair, GAMES)} of {GAMES} races")
    slices = list(costs(0))
    print(f"a slice of thought: {mean(slices):.0f} µs, at most {max(slices):.0f}")
