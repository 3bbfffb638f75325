"""The hard bot's attempts at a level.

They run in a process of their own, which can be stopped on time and takes no turns on the
interpreter from the server's live matches.
"""

import json
import subprocess
import sys
from pathlib import Path

import games
from games.levels.boards import start_alone
from games.levels.content import Content, digest
from games.levels.limits import BOT_ATTEMPTS, BOT_SECONDS
from games.rules.autoplay import play_out
from games.rules.contract import AnyGame
from games.rules.registry import all_games


def bot_wins(game: AnyGame, content: Content, seconds: float = BOT_SECONDS) -> bool:
    try:
        answer = subprocess.check_output(
            [sys.executable, "-m", __name__, game.id],
            input=json.dumps(content).encode(),
            cwd=Path(games.__file__).parent.parent,
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        return False
    return json.loads(answer) is True


def _wins(game: AnyGame, content: Content, attempt: int) -> bool:
    match = start_alone(game, content, digest("board", attempt))
    return play_out(match, ["hard"], digest("bot", attempt)).standings()[0].won


if __name__ == "__main__":
    tried = all_games()[sys.argv[1]], json.load(sys.stdin)
    print(json.dumps(any(_wins(*tried, attempt) for attempt in range(BOT_ATTEMPTS))))
