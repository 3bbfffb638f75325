"""The JSON form, which holds one game's levels and perhaps their pack."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Final

from games.levels.files.entries import BadFile, LevelEntry, LevelFile, PackEntry
from games.levels.files.json_lines import JsonLines
from games.levels.fitting import (
    Misfit,
    fit_content,
    fit_description,
    fit_fields,
    fit_name,
    fit_slug,
    inside,
    quoted,
)
from games.levels.limits import MOST_LEVELS_IN_FILE
from games.levels.slugs import slug_for
from games.rules.contract import AnyGame
from games.rules.registry import games_with_levels

FORMAT: Final = 1
_LAST_COMMA: Final = re.compile(r",\s*[\]}]")


def write_json(game: AnyGame, pack: PackEntry | None, levels: Sequence[LevelEntry]) -> str:
    document = {
        "format": FORMAT,
        "game": game.id,
        **({"pack": asdict(pack)} if pack else {}),
        "levels": [_written(level) for level in levels],
    }
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def read_json(text: str, expected: AnyGame | None = None) -> LevelFile:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise _explained(error) from None
    except (RecursionError, ValueError):
        raise BadFile("The JSON is nested too deeply, or holds an enormous number.") from None
    lines = JsonLines(text)
    try:
        game = _game(document, expected)
        pack, levels = _pack(document), _levels(game, document.get("levels"))
    except Misfit as misfit:
        raise BadFile(str(misfit), lines.line_of(misfit.path)) from None
    return LevelFile(
        game, pack, levels, lambda index, path: lines.line_of(("levels", index, "content", *path))
    )


def _written(level: LevelEntry) -> dict[str, Any]:
    return {name: value for name, value in asdict(level).items() if value is not False}


def _explained(error: json.JSONDecodeError) -> BadFile:
    # Python blames a last comma itself from 3.13 on, and before that the bracket after it.
    comma = _LAST_COMMA.match(error.doc, max(error.doc.rfind(",", 0, error.pos + 1), 0))
    if comma and comma.end() > error.pos:
        line = error.doc.count("\n", 0, comma.start()) + 1
        return BadFile("JSON allows no comma after the last item.", line)
    found = error.doc[error.pos :].partition("\n")[0]
    where = f"at column {error.colno}" + (f", where it says {quoted(found)}" if found else "")
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return BadFile(f"This is not valid JSON {where}. {cause}.", error.lineno)


def _game(document: object, expected: AnyGame | None) -> AnyGame:
    # The format is judged first, since a later one may have fields that this one lacks.
    if isinstance(document, dict) and (found := document.get("format", FORMAT)) != FORMAT:
        raise Misfit(f'"format" is {quoted(found)}, and this site reads only {FORMAT}.', "format")
    fields = fit_fields(document, "The file", ("format", "game", "pack", "levels"))
    _require(fields, "The file", "format", "game", "levels")
    named = fields["game"]
    if not isinstance(named, str) or not (game := games_with_levels().get(named.strip().lower())):
        raise Misfit(
            f"{quoted(named)} is no game. Use one of {', '.join(games_with_levels())}.", "game"
        )
    if expected and game is not expected:
        raise Misfit(f"This file is for {game.title}, not {expected.title}.", "game")
    return game


def _pack(document: dict[str, Any]) -> PackEntry | None:
    if document.get("pack") is None:
        return None
    with inside("pack"):
        fields = fit_fields(document["pack"], "The pack", ("slug", "name", "description"))
        _require(fields, "The pack", "name")
        return PackEntry(*_naming(fields))


def _levels(game: AnyGame, listed: object) -> list[LevelEntry]:
    if not isinstance(listed, list) or not 1 <= len(listed) <= MOST_LEVELS_IN_FILE:
        raise Misfit(f'"levels" must be a list of 1 to {MOST_LEVELS_IN_FILE} levels.', "levels")
    levels: dict[str, LevelEntry] = {}
    for index, value in enumerate(listed):
        with inside("levels", index):
            level = _level(game, value)
            if level.slug in levels:
                raise Misfit(f'An earlier level also has the slug "{level.slug}".', "slug")
            levels[level.slug] = level
    return list(levels.values())


def _level(game: AnyGame, value: object) -> LevelEntry:
    fields = fit_fields(value, "A level", ("slug", "name", "description", "content", "unfinished"))
    _require(fields, "This level", "name", "content")
    naming = _naming(fields)
    if not isinstance(unfinished := fields.get("unfinished", False), bool):
        raise Misfit('"unfinished" must be true or false.', "unfinished")
    with inside("content"):
        return LevelEntry(*naming, fit_content(game, fields["content"]), unfinished)


def _naming(fields: dict[str, Any]) -> tuple[str, str, str]:
    name = fit_name(fields["name"])
    slug = fit_slug(fields["slug"]) if "slug" in fields else slug_for(name)
    return slug, name, fit_description(fields.get("description"))


def _require(fields: dict[str, Any], what: str, *names: str) -> None:
    for name in names:
        if name not in fields:
            raise Misfit(f'{what} has no "{name}".')
