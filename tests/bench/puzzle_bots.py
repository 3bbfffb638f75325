"""Block Puzzle's bots on seeded games: `python -m tests.bench.puzzle_bots`."""

from statistics import mean, median
from time import thread_time

from games.rules.contract import Timing
from games.rules.luck import Stream
from games.rules.puzzle.game import GAME
from tests.rules.puzzle.playing import bot_game, races_won, seed, start

GAMES = 50


def costs():
    """Microseconds of processor time for each slice of the hard bot's search."""
    for number in range(5):
        state = start(number=number).state.boards[0]
        bot, view = GAME.bot("hard", 0, Stream(seed(number), "bot")), GAME.view(state)
        while not view.over:
            began = thread_time()
            action = bot.think(view, 0).action
            yield (thread_time() - began) * 1e6
            if action:
                GAME.act(state, 0, action, Timing(0, 0))
                view = GAME.view(state)


if __name__ == "__main__":
    for skill in ("baseline", "easy", "normal", "hard"):
        views = [bot_game([skill], number).view(0) for number in range(GAMES)]
        print(
            f"{skill}: median score {median(view.score for view in views)}",
            f"in {median(view.moves for view in views)} moves;",
            f"longest {max(view.moves for view in views)};",
            f"{sum(view.ending == 'stuck' for view in views)} of {GAMES} ran out of room",
        )
    for pair in (("hard", "normal"), ("normal", "easy")):
        print(f"{pair[0]} beats {pair[1]} in {races_won(pair, GAMES)} of {GAMES} races")
    print(f"a slice of thought: {mean(costs()):.0f} µs")
