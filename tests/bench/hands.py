"""What a simulated player does next. Each hand is cheap, since one core plays thousands."""

import random

import msgspec

from games.rules.luck import Stream
from games.rules.registry import all_games
from games.rules.units import SECOND, TICK

STEERING_SECONDS = 0.2
HEADINGS = ("up", "down", "left", "right")
BOMBS_PER_INPUT = 1 / 40
SKILLS = {"slide": "normal", "puzzle": "easy", "merge": "baseline", "tower": "hard"}


def hand_for(game):
    """A function from a view and the match's time to an action and the seconds until it."""
    return {"movers": _steer, "bomber": _wander}.get(game) or _bot_hand(all_games()[game])


def _steer(view, now):
    return {"heading": random.randrange(4)}, STEERING_SECONDS


def _wander(view, now):
    tick = int(now + STEERING_SECONDS * SECOND) // TICK + 2
    bomb = random.random() < BOMBS_PER_INPUT
    return {"tick": tick, "heading": random.choice(HEADINGS), "bomb": bomb}, STEERING_SECONDS


def _bot_hand(game):
    bot = game.bot(SKILLS[game.id], 0, Stream(random.randbytes(16).hex(), "hand"))

    def hand(view, now):
        typed = msgspec.convert(view, game.view_type)
        for _ in range(5):
            if (intent := bot.think(typed, now)).action is not None:
                break
        # A tap has its moment, which comes about once a second by itself.
        wait = intent.after / SECOND if game.id == "tower" else random.uniform(0.5, 1.5)
        return intent.action, wait

    return hand
