"""Holds data from a file or a browser against a game's blueprint, before the game sees it."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any, TypeAlias

from games.levels.content import Content, as_content
from games.levels.limits import LONGEST_DESCRIPTION, LONGEST_NAME, LONGEST_SLUG
from games.rules.blueprint import Canvas, Setting
from games.rules.contract import AnyGame

Step: TypeAlias = str | int

SLUG = re.compile(rf"[a-z0-9_-]{{1,{LONGEST_SLUG}}}")


class Misfit(Exception):
    """A value is not allowed. `path` leads to it, through keys and indexes."""

    def __init__(self, message: str, *path: Step) -> None:
        super().__init__(message)
        self.path = path


@contextmanager
def inside(*path: Step) -> Iterator[None]:
    """Misfits raised in this block lie under `path`."""
    try:
        yield
    except Misfit as misfit:
        misfit.path = (*path, *misfit.path)
        raise


def quoted(value: object) -> str:
    """A stranger's value, made short and safe to print."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value, ensure_ascii=not str(value).isprintable())
    return text if len(text) <= 40 else f"{text[:39]}…"


def fit_fields(value: object, what: str, known: Collection[str]) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Misfit(f"{what} must be an object in {{braces}}, not {quoted(value)}.")
    for key in value:
        if key not in known:
            guesses = get_close_matches(key[:40].lower(), known, 1)
            advice = f'Did you mean "{guesses[0]}"?' if guesses else f"It has {', '.join(known)}."
            raise Misfit(f"{what} has no field {quoted(key)}. {advice}", key)
    return value


def fit_name(value: object) -> str:
    name = _fit_words(value, "name", LONGEST_NAME)
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise Misfit("The name is empty.", "name")
    return name


def fit_description(value: object) -> str:
    return _fit_words("" if value is None else value, "description", LONGEST_DESCRIPTION)


def fit_slug(value: object) -> str:
    if not isinstance(value, str) or not SLUG.fullmatch(slug := value.strip().lower()):
        rule = f"1 to {LONGEST_SLUG} letters a–z, digits and hyphens"
        raise Misfit(f"A slug is {rule}, not {quoted(value)}.", "slug")
    return slug


def fit_content(game: AnyGame, value: object) -> Content:
    """The whole content, with defaults for any settings that were left out."""
    content = as_content(game.level_type())
    content |= fit_fields(value, f"A {game.title} level", content)
    if canvas := game.blueprint.canvas:
        with inside("grid"):
            content["grid"] = _fit_grid(canvas, content["grid"])
    for setting in game.blueprint.settings:
        with inside(setting.name):
            _fit_setting(setting, content[setting.name])
    return content


def _fit_words(value: object, field: str, longest: int) -> str:
    if not isinstance(value, str):
        raise Misfit(f"The {field} must be text in quotes, not {quoted(value)}.", field)
    words = " ".join(unicodedata.normalize("NFC", value).split())
    if len(words) > longest:
        raise Misfit(f"The {field} has {len(words)} characters, and may have {longest}.", field)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in words):
        raise Misfit(f"The {field} holds a character that cannot be shown.", field)
    return words


def _fit_grid(canvas: Canvas, value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(row, str) for row in value):
        raise Misfit("The grid must be a list of rows, each of them text in quotes.")
    rows: list[str] = [row.strip() for row in value]
    _fit_size(canvas, rows)
    tiles = {spelt: tile for tile in canvas.tiles for spelt in (tile.symbol.lower(), tile.symbol)}
    counts: Counter[str] = Counter()
    for y, row in enumerate(rows):
        for column, symbol in enumerate(row, 1):
            if not (tile := tiles.get(symbol)):
                legend = ", ".join(f"{tile.symbol} ({tile.name})" for tile in canvas.tiles)
                raise Misfit(f"{quoted(symbol)} in column {column} is no tile. Use {legend}.", y)
            counts[tile.symbol] += 1
            if tile.most is not None and counts[tile.symbol] > tile.most:
                extra = f"The {tile.symbol} ({tile.name}) in column {column} is one too many"
                raise Misfit(f"{extra}: a level may hold {tile.most}.", y)
    _fit_rectangle(canvas, rows)
    return [row.upper() for row in rows]


def _fit_size(canvas: Canvas, rows: list[str]) -> None:
    widest, tallest = canvas.largest
    if len(rows) > tallest:
        raise Misfit(f"The grid has {len(rows)} rows, and may have {tallest}.", tallest)
    for y, row in enumerate(rows):
        if len(row) > widest:
            raise Misfit(f"This row has {len(row)} cells, and may have {widest}.", y)


def _fit_rectangle(canvas: Canvas, rows: list[str]) -> None:
    # Measured against the commonest width, so that the odd row is blamed even if it is the first.
    width, height = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0, len(rows)
    for y, row in enumerate(rows):
        if len(row) != width:
            raise Misfit(f"This row has {len(row)} cells, but the grid is {width} wide.", y)
    narrowest, shortest = canvas.smallest
    if width < narrowest or height < shortest:
        raise Misfit(f"The grid is {width}×{height}, and must be at least {narrowest}×{shortest}.")
    if canvas.square and width != height:
        raise Misfit(f"The grid is {width}×{height}, and must be square.")


def _fit_setting(setting: Setting, value: object) -> None:
    must, span = f'"{setting.name}" must be', f"{setting.least} to {setting.most}"
    match setting.kind:
        case "number":
            if type(value) is not int or not setting.least <= value <= setting.most:
                raise Misfit(f"{must} a whole number from {span}, not {quoted(value)}.")
        case "switch":
            if type(value) is not bool:
                raise Misfit(f"{must} true or false, not {quoted(value)}.")
        case "one":
            _fit_option(setting, value)
        case "several" | "sequence":
            if not isinstance(value, list) or not setting.least <= len(value) <= setting.most:
                raise Misfit(f"{must} a list of {span} choices.")
            for index, item in enumerate(value):
                with inside(index):
                    _fit_option(setting, item)
                if setting.kind == "several" and item in value[:index]:
                    raise Misfit(f'"{setting.name}" holds {quoted(item)} twice.', index)


def _fit_option(setting: Setting, value: object) -> None:
    choices = [option.value for option in setting.options]
    if value not in choices:
        listed = ", ".join(map(quoted, choices))
        raise Misfit(f'"{setting.name}" cannot be {quoted(value)}. Choose from {listed}.')
