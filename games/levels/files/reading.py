"""The one way in for level files, whether named in a command, uploaded or pasted."""

import io
from pathlib import PurePath
from typing import IO

from games.levels.files.entries import BadFile, LevelFile
from games.levels.files.grid_file import read_grid
from games.levels.files.json_file import read_json
from games.levels.fitting import Misfit, fit_name
from games.levels.limits import LONGEST_NAME, MOST_FILE_BYTES
from games.rules.contract import AnyGame

UNNAMED = "Imported level"
TOO_LARGE = f"The file is larger than {MOST_FILE_BYTES // 2**20} MB."


def read_file(stream: IO[bytes], file_name: str, game: AnyGame | None) -> LevelFile:
    """JSON must be for `game`, if one is given. A grid needs one, and is named after its file."""
    data = stream.read(MOST_FILE_BYTES + 1)
    if len(data) > MOST_FILE_BYTES:
        raise BadFile(TOO_LARGE)
    try:
        text = io.StringIO(data.decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile("This is not UTF-8 text. Save the file as UTF-8.", line) from None
    if not text.strip():
        raise BadFile("The file is empty.")
    if is_json(text):
        return read_json(text, game)
    if not game:
        raise BadFile("This is not JSON. If it is a text grid, name its game with --game.")
    return read_grid(text, game, _level_name(file_name))


def read_pasted(text: str, game: AnyGame) -> LevelFile:
    return read_file(io.BytesIO(text.encode()), UNNAMED, game)


def is_json(text: str) -> bool:
    """No tile is a bracket. Broken JSON counts, so that its fault is put in JSON's terms."""
    return "{" in text or "[" in text


def _level_name(file_name: str) -> str:
    words = PurePath(file_name).stem.replace("-", " ").replace("_", " ")[:LONGEST_NAME]
    try:
        return fit_name(words[:1].upper() + words[1:])
    except Misfit:
        return UNNAMED
