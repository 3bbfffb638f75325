"""Plays matches from seeds and inputs. It needs only what a device has, so it runs on one too."""

from contextlib import suppress
from hashlib import sha256

import msgspec

from games.offline.stock import stock_levels
from games.rules.autoplay import SeatedBot, step
from games.rules.contract import Refused, Timing
from games.rules.match import Match
from games.rules.registry import all_games

MOST_STEPS = 250


def begin(game, mode, seed):
    levels = list(stock_levels(game.id).values())
    level = msgspec.convert(levels[-1].content, game.level_type) if mode.uses_level else None
    return Match.start(game, mode, seats=mode.seats[0], seed=seed, level=level)


def compose(game, mode, seed):
    """A score: the seed, and the inputs that bots made on it."""
    match, inputs = begin(game, mode, seed), []
    bots = [SeatedBot(match, seat, "normal", seed[::-1]) for seat in range(mode.seats[0])]
    for _ in range(MOST_STEPS):
        if playing := [bot for bot in bots if match.is_playing(bot.seat)]:
            bot = min(playing, key=lambda bot: bot.due)
            if bot.action is not None:
                inputs.append([bot.due, bot.seat, msgspec.to_builtins(bot.action)])
            step(match, bot)
    return {"game": game.id, "mode": mode.id, "seed": seed, "inputs": inputs}


def perform(score):
    """The result, and a digest of every state, view and event on the way to it."""
    game = all_games()[score["game"]]
    match, story = begin(game, game.mode(score["mode"]), score["seed"]), sha256()
    for time, seat, action in score["inputs"]:
        with suppress(Refused):
            match.act(seat, msgspec.convert(action, game.action_type), Timing(time, time))
        seen = match.view(match.board_of(seat))
        story.update(msgspec.msgpack.encode([match.state, seen, match.take_changes()]))
    match.stop()
    return {"standings": match.standings(), "places": match.places(), "story": story.hexdigest()}


def perform_all(scores_json):
    results = {f"{each['game']} {each['mode']}": perform(each) for each in decode(scores_json)}
    return msgspec.json.encode(results).decode()


decode = msgspec.json.decode
