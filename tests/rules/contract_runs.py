"""Matches of any registered game, played by bots, for the contract suite."""

import hashlib
import json
from importlib.resources import files

import msgspec

from games.rules.autoplay import SeatedBot, step
from games.rules.match import Match, MatchState
from games.rules.registry import all_games

MODES = [(game, mode) for game in all_games().values() for mode in game.modes]
encode = msgspec.msgpack.encode


def first_level(game):
    packs = sorted((files(f"games.rules.{game.id}") / "levels").iterdir(), key=str)
    content = json.loads(packs[0].read_text())["levels"][0]["content"]
    return msgspec.convert(content, game.level_type)


def restored(match):
    state = msgspec.msgpack.decode(encode(match.state), type=MatchState[match.game.state_type])
    return Match(match.game, match.mode, state)


def views_of(match):
    return [match.view(board) for board in range(len(match.state.boards))]


class Run:
    def __init__(self, game, mode, seed):
        level = first_level(game) if mode.uses_level else None
        seats = 1 if mode.solo else max(mode.seats[0], 3)
        self.match = Match.start(game, mode, seats=seats, seed=seed, level=level)
        self.bots = [SeatedBot(self.match, seat, "normal", "b0" * 16) for seat in range(seats)]

    def play(self, steps):
        for _ in range(steps):
            if playing := [bot for bot in self.bots if self.match.is_playing(bot.seat)]:
                step(self.match, min(playing, key=lambda bot: bot.due))
        return self

    def fingerprint(self):
        match = self.match
        return encode([match.state, views_of(match), match.standings(), match.places()])


if __name__ == "__main__":
    for game, mode in MODES:
        played = Run(game, mode, "5e" * 16).play(120).fingerprint()
        print(game.id, mode.id, hashlib.sha256(played).hexdigest())
