"""A level's content: the fields of its game's level dataclass, as plain JSON data."""

import json
from hashlib import blake2b
from typing import Any, TypeAlias

import msgspec

from games.rules.contract import AnyGame

Content: TypeAlias = dict[str, Any]


def as_level(game: AnyGame, content: Content) -> Any:
    return msgspec.convert(content, game.level_type)


def as_content(level: object) -> Content:
    content: Content = msgspec.json.decode(msgspec.json.encode(level))
    return content


def completed(game: AnyGame, content: Content) -> Content:
    """The content with today's fields, in the dataclass's order. Missing ones take defaults."""
    return as_content(as_level(game, content))


def play_of(game: AnyGame, content: Content) -> str:
    """A digest that two contents share exactly when they play alike."""
    play = completed(game, content)
    for setting in game.blueprint.settings:
        if setting.cosmetic:
            del play[setting.name]
        elif setting.kind == "several":
            play[setting.name].sort()
    return digest(game.id, game.version, play)


def digest(*parts: object) -> str:
    return blake2b(json.dumps(parts, sort_keys=True).encode(), digest_size=16).hexdigest()
