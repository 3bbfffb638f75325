"""Turns a match's changes into frames, for its room and for its replay."""

from collections.abc import Callable
from dataclasses import fields, replace
from functools import cache
from operator import attrgetter
from typing import Any

from games.rooms.audience import Audience
from games.rooms.play.patches import patch_between
from games.rooms.protocol import Frame, encode
from games.rules.match import Match
from games.rules.units import Seat


@cache
def _fields_of(view_type: type) -> tuple[list[str], Callable[[Any], tuple[Any, ...]]]:
    names = [field.name for field in fields(view_type)]
    return names, attrgetter(*names)


class Feed:
    def __init__(self, match: Match, audience: Audience, number: int) -> None:
        self._match, self._audience = match, audience
        view_type: type = match.game.view_type
        self._names, self._values_of = _fields_of(view_type)
        self.number = number
        self.views = [match.view(board) for board in range(len(match.state.boards))]
        """As of frame `number`."""
        self._values = [self._values_of(view) for view in self.views]
        self.answered: dict[Seat, int] = {}
        """Inputs that the next frame answers."""
        self.replay = bytearray()
        """Frames that have not yet gone to the store."""

    def publish(self) -> None:
        match = self._match
        for board, events in match.take_changes().items():
            view = match.view(board)
            values = self._values_of(view)
            patch = patch_between(self._names, self._values[board], values)
            if not (patch or events or self.answered):
                continue
            self.views[board], self._values[board] = view, values
            self.number += 1
            frame = Frame(self.number, match.state.now, board, patch, events, self.answered)
            self.answered = {}
            data = encode(frame)
            self.replay += data
            if concealed := match.mode.concealed:
                frame.patch = {name: patch[name] for name in patch if name not in concealed}
                frame.events = []
                self._audience.send_privately(board, data, encode(frame))
            else:
                self._audience.send(data)

    def views_for(self, seat: Seat | None) -> list[Any]:
        hidden = dict.fromkeys(self._match.mode.concealed)
        return [
            replace(view, **hidden) if hidden and board != seat else view
            for board, view in enumerate(self.views)
        ]
