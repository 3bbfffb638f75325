"""What a device remembers, as the strings that a browser can store: bests and unfinished runs."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from games.rooms.ports import Ending
from games.rooms.protocol import encode
from games.rooms.solo import SoloRecord
from games.rooms.store.contract import Write
from games.rules.modes import Mode, Standing


def best_key(game: str, rules_version: int, mode: str, revision: int | None) -> str:
    return f"best/{game}/{rules_version}/{mode}/{revision or ''}"


class Bests:
    def __init__(self, kept: dict[str, str], keep: Callable[[str, str], None]) -> None:
        self._kept, self._keep = kept, keep

    def get(self, key: str) -> Standing | None:
        with suppress(KeyError, msgspec.DecodeError):
            return msgspec.json.decode(self._kept[key], type=Standing)
        return None

    def count(self, ending: Ending, mode: Mode) -> tuple[Standing | None, bool]:
        """Returns the best as it now stands, and whether this run set it."""
        key = best_key(ending.game, ending.rules_version, ending.mode, ending.revision)
        best, standing = self.get(key), ending.seats[0].standing
        if not mode.counts(standing) or (best and mode.merit(best) >= mode.merit(standing)):
            return best, False
        self._keep(key, msgspec.json.encode(standing).decode())
        return standing, True


class KeptRun(Struct):
    """A room's snapshot and journal, as a room store would hold them."""

    snapshot: bytes = b""
    journal: list[bytes] = []

    def take(self, write: Write) -> None:
        if write.snapshot:
            self.snapshot, self.journal = write.snapshot, []
        else:
            self.journal.append(write.journal)

    def record(self) -> SoloRecord:
        return msgspec.msgpack.decode(self.snapshot, type=SoloRecord)

    def to_text(self) -> str:
        return b64encode(encode(self)).decode()

    @classmethod
    def from_text(cls, text: str) -> "KeptRun":
        return msgspec.msgpack.decode(b64decode(text), type=cls)
