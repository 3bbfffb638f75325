import json
import re
import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import msgspec
import pytest

from config.policy import POLICY
from frontend.views.offline.files import rules_archive
from games.levels import catalogue, stock
from games.levels.content import as_level
from games.offline.stock import stock_levels
from games.rooms.protocol import Choice
from games.rules.registry import all_games
from leaderboard.preparing import prepare

START_A_GAME = """
import msgspec
from games.offline.device import Device
from games.offline.messages import Opening
from games.rules.registry import all_games
for game in all_games():
    Device(msgspec.msgpack.encode(Opening(game, None, None, None, {}))).connect()
    print(game)
"""


def release(client):
    first_line = client.get("/service-worker.js").text.partition("\n")[0]
    return {file["url"]: file for file in json.loads(re.search(r"\[.*\]", first_line)[0])}


def test_the_archive_runs_every_game_with_nothing_but_msgspec(tmp_path):
    (tmp_path / "msgspec").symlink_to(Path(msgspec.__file__).parent)
    ZipFile(BytesIO(rules_archive())).extractall(tmp_path)
    bare = [sys.executable, "-S", "-E", "-c", START_A_GAME]
    done = subprocess.run(bare, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.split() == list(all_games()), done.stderr


@pytest.mark.django_db
def test_kept_pages_are_the_same_for_everyone_and_keep_the_strict_policy(admin_client):
    files = release(admin_client)
    pages = [url for url in files if url.endswith("/")]
    assert pages == ["/offline/", *(f"/offline/{game}/" for game in all_games())]
    for url in pages:
        response = admin_client.get(url)
        assert sha256(response.content).hexdigest() == files[url]["digest"]
        assert not response.cookies
        assert response["Content-Security-Policy"] == POLICY
        assert set(re.findall(r'"(/static/[^"]*[^/])"', response.text)) <= set(files)


@pytest.mark.django_db
def test_another_releases_archive_is_not_answered_with_this_one(client):
    assert client.get("/offline/rules-0123456789abcdef.zip").status_code == 404


@pytest.mark.slow
@pytest.mark.django_db
def test_a_device_has_the_levels_that_a_new_site_has():
    stock.load()
    for game in all_games().values():
        online = [level for pack in catalogue.packs(game.id) for level in pack.levels]
        assert list(stock_levels(game.id)) == [level.slug for level in online]
        mode = next(mode for mode in game.modes if mode.uses_level)
        for slug, level in stock_levels(game.id).items():
            prepared = prepare(Choice(game.id, mode.id, slug), [])
            assert prepared.level_info == level.info
            assert as_level(game, prepared.level) == as_level(game, level.content)
