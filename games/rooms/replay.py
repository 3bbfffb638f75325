"""The replay format: a match's frames as they were sent, so it needs no rules to play.

A replay is gzip around a run of MessagePack values. The first is a `ReplayHeader`. The rest are
`Sync` messages, which replace every view, and `Frame`s, which patch one. Nothing is concealed.
"""

import gzip
from collections.abc import Iterable
from typing import Final

from msgspec import Struct

from games.rooms.ports import Ending
from games.rooms.protocol import encode
from games.rules.modes import Standing
from games.rules.units import Millis

FORMAT: Final = 1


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
    return gzip.compress(b"".join([encode(header), *chunks]), compresslevel=6, mtime=0)
