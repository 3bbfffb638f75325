"""Bots at the seats of a match, live in a room or as fast as the machine can go."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from games.rules.bots import Intent, Skill
from games.rules.contract import Refused, Timing
from games.rules.luck import Stream
from games.rules.match import Match
from games.rules.units import Millis, Seat, Seed


class SeatedBot:
    """A bot, and the one thing that it has decided to do next."""

    def __init__(self, match: Match, seat: Seat, skill: Skill, seed: Seed) -> None:
        self.seat = seat
        self.due: Millis = match.state.now
        self.action: object | None = None
        self._bot = match.game.bot(skill, match.seat_at_board(seat), Stream(seed, f"bot {seat}"))

    def think(self, view: object, now: Millis) -> None:
        intent: Intent[Any] = self._bot.think(view, now)
        self.action, self.due = intent.action, now + max(intent.after, 1)


def play_out(match: Match, skills: Sequence[Skill], seed: Seed) -> Match:
    """Let bots play every seat until the match is over. `seed` is the bots' own."""
    bots = [SeatedBot(match, seat, skill, seed) for seat, skill in enumerate(skills)]
    while playing := [bot for bot in bots if match.is_playing(bot.seat)]:
        step(match, min(playing, key=lambda bot: bot.due))
    return match


def step(match: Match, bot: SeatedBot) -> None:
    """Run the match up to this bot's next moment, and let it act and think."""
    match.advance(bot.due)
    if bot.action is not None:
        # The board may have moved on since the bot looked, as it does for people.
        with suppress(Refused):
            match.act(bot.seat, bot.action, Timing(bot.due, bot.due))
    match.take_changes()
    if match.is_playing(bot.seat):
        bot.think(match.view(match.board_of(bot.seat)), bot.due)
