"""The stock levels, read straight from each game's folder, since a device has no database."""

from functools import cache
from importlib.resources import files
from typing import Any
from zlib import crc32

import msgspec
from msgspec import Struct

from games.rooms.protocol import LevelInfo


class StockLevel(Struct, frozen=True):
    info: LevelInfo
    content: dict[str, Any]

    @property
    def revision(self) -> int:
        """Changes with the level, so that a best does not outlive the level that it was set on."""
        return crc32(msgspec.json.encode(self.content, order="sorted"))


@cache
def stock_levels(game: str) -> dict[str, StockLevel]:
    """By slug, in the order of their packs."""
    folder = files(f"games.rules.{game}") / "levels"
    found: dict[str, StockLevel] = {}
    for path in sorted(folder.iterdir(), key=str) if folder.is_dir() else ():
        if path.name.endswith(".json"):
            file = msgspec.json.decode(path.read_bytes())
            found |= _pack(file["pack"], file["levels"])
    return found


def _pack(pack: dict[str, str], entries: list[dict[str, Any]]) -> dict[str, StockLevel]:
    return {
        entry["slug"]: StockLevel(
            LevelInfo(
                slug=entry["slug"],
                name=entry["name"],
                pack=pack["slug"],
                pack_name=pack["name"],
                number=number,
                count=len(entries),
                next=entries[number % len(entries)]["slug"],
            ),
            entry["content"],
        )
        for number, entry in enumerate(entries, 1)
    }
