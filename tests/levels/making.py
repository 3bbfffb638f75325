"""Small levels, and short ways to make, change and publish them."""

import io
import json

from games.levels import drafts, publishing
from games.levels.files.reading import read_file
from games.levels.fitting import fit_content
from games.levels.messages import Draft
from games.levels.packs import add_pack
from games.rules.registry import all_games

PAR_1 = ["S.G"]
PAR_2 = ["S..", "##G"]
SEALED = ["S#G"]


def make(name="Mine", game="slide", pack=None, **content):
    content = fit_content(all_games()[game], content)
    return drafts.create(pack or add_pack(game, "Ours", ""), Draft(name, "", content), None)


def change(level, name=None, **content):
    level.refresh_from_db()
    draft = Draft(name or level.name, level.description, level.content | content)
    return drafts.save(level, level.edition, draft, None)


def publish(level, change_board=False):
    level.refresh_from_db()
    return publishing.publish(level, level.edition, None, change_board=change_board)


def document(*levels, game="slide", **others):
    """A JSON file's text. Each level is a name and its content."""
    listed = [{"name": name, "content": content} for name, content in levels]
    return json.dumps({"format": 1, "game": game, **others, "levels": listed}, indent=2)


def read(text, game="slide"):
    data = text if isinstance(text, bytes) else text.encode()
    return read_file(io.BytesIO(data), "my-level.txt", all_games()[game] if game else None)
