"""Writes the client's types from the Python ones: `python -m frontend.typescript`."""

import dataclasses
import json
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Raw, Struct

from games.levels import messages
from games.offline.messages import Dispatch, Opening
from games.rooms import protocol
from games.rooms.replay import ReplayHeader
from games.rules.blueprint import Blueprint, Report
from games.rules.registry import all_games

GENERATED = Path(__file__).parent / "client" / "generated"
PRIMITIVES = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    Raw: "unknown",
}


class Module:
    """One TypeScript file. Spelling a class declares it, and all that it holds."""

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}

    def spell(self, hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Literal:
            return " | ".join(json.dumps(part) for part in parts)
        if origin in (Union, UnionType):
            return " | ".join(map(self.spell, parts))
        if origin is list or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.spell(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.spell, parts))}]"
        if origin is dict:
            return f"Record<{self.spell(parts[0])}, {self.spell(parts[1])}>"
        if hint in PRIMITIVES:
            return PRIMITIVES[hint]
        name: str = hint.__name__
        if name not in self.declarations:
            self.declarations[name] = self._declare(hint)
        return name

    def alias(self, name: str, *hints: Any) -> None:
        spelled = " | ".join(map(self.spell, hints)) or "never"
        if spelled != name:
            self.declarations[name] = f"export type {name} = {spelled};"

    def write(self, name: str) -> None:
        GENERATED.mkdir(exist_ok=True)
        (GENERATED / f"{name}.ts").write_text("\n\n".join(self.declarations.values()) + "\n")

    def _declare(self, kind: Any) -> str:
        if issubclass(kind, Enum):
            members = "".join(f"  {member.name}: {json.dumps(member.value)};\n" for member in kind)
            return f"export interface {kind.__name__} {{\n{members}}}"
        hints = get_type_hints(kind)
        fields = []
        if issubclass(kind, Struct):
            config, names = kind.__struct_config__, kind.__struct_fields__
            if config.array_like:
                items = ", ".join(f"{name}: {self.spell(hints[name])}" for name in names)
                return f"export type {kind.__name__} = [{items}];"
            if config.tag:
                fields.append(f"  {config.tag_field}: {json.dumps(config.tag)};\n")
        else:
            names = tuple(field.name for field in dataclasses.fields(kind))
        fields += [f"  {name}: {self.spell(hints[name])};\n" for name in names]
        return f"export interface {kind.__name__} {{\n{''.join(fields)}}}"


def write_all() -> None:
    wire = Module()
    wire.alias("ClientMessage", protocol.ClientMessage)
    wire.alias("ServerMessage", protocol.ServerMessage)
    for kind in (protocol.Frame, protocol.Close, ReplayHeader):
        wire.spell(kind)
    wire.write("protocol")

    levels = Module()
    for described in (Blueprint, Report):
        levels.spell(described)
    levels.write("blueprint")

    editor = Module()
    for said in (messages.Opening, messages.Desk, messages.Save, messages.Rejection, messages.Move):
        editor.spell(said)
    editor.write("editor")

    device = Module()
    for passed in (Opening, Dispatch):
        device.spell(passed)
    device.write("device")

    for game in all_games().values():
        module = Module()
        module.alias("Level", game.level_type)
        module.alias("Action", game.action_type)
        module.alias("View", game.view_type)
        module.alias("GameEvent", *game.event_types)
        module.write(game.id)


if __name__ == "__main__":
    write_all()
