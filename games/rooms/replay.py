"""The replay format: a match's frames as they were sent, so it needs no rules to play.

A replay is gzip around a run of MessagePack values. The first is a `ReplayHeader`. The rest are
`Sync` messages, which replace every view, and `Frame`s, which patch one. Nothing is concealed.
"""

import gzip
from collections.abc import Iterable
from itertools import dropwhile
from typing import Final

from msgspec import Struct

from games.rooms.ports import Ending
from games.rooms.protocol import Frame, encode
from games.rules.modes import Standing
from games.rules.units import Millis

FORMAT: Final = 1
FRAME_MARKER: Final = encode(Frame(0, 0, 0, {}, [], {}))[0]


class ReplayHeader(Struct):
    format: int
    game: str
    rules_version: int
    duration: Millis
    standings: list[Standing]
    places: list[int]


def assemble(ending: Ending, chunks: Iterable[bytes]) -> bytes:
    header = ReplayHeader(
        FORMAT,
        ending.game,
        ending.rules_version,
        ending.duration,
        [seat.standing for seat in ending.seats],
        [seat.place for seat in ending.seats],
    )
    # If the store lost the opening, the replay starts at the next whole view.
    playable = dropwhile(lambda chunk: chunk[0] == FRAME_MARKER, chunks)
    return gzip.compress(b"".join([encode(header), *playable]), compresslevel=6, mtime=0)
