import json
from dataclasses import fields
from importlib.resources import files

import pytest

from games.rules.autoplay import play_out
from games.rules.tower.blocks import Block
from games.rules.tower.game import GAME
from games.rules.tower.level import Level
from tests.rules.tower.playing import new_match, seed

PACK = json.loads((files("games.rules.tower") / "levels" / "1-skyline.json").read_text())
LEVELS = {level["slug"]: Level(**level["content"]) for level in PACK["levels"]} | {"new": Level()}


@pytest.mark.parametrize("slug", LEVELS)
def test_the_hard_bot_wins_each_level_more_often_than_not(slug):
    assert GAME.check(LEVELS[slug]).flaws == []
    runs = [
        play_out(new_match("level", number=number, level=LEVELS[slug]), ["hard"], seed(number))
        for number in range(10)
    ]
    assert sum(run.standings()[0].won for run in runs) > 5


def test_the_editor_offers_every_field_of_a_level():
    offered = {setting.name for setting in GAME.blueprint.settings}
    assert offered == {field.name for field in fields(Level)}


def test_a_level_sets_the_first_size_and_the_palette():
    view = new_match("level", level=Level(width=60, depth=30, palette="ember")).view(0)
    assert (view.blocks, view.palette) == ([Block(-300, -150, 600, 300)], "ember")


@pytest.mark.parametrize(
    ("settings", "culprit"),
    [
        ({"speed": 250}, "top_speed"),
        ({"least_margin": 60}, "least_margin"),
        ({"depth": 15, "margin": 150}, "margin"),
        ({"target": 100, "speed": 50, "speed_gain": 0}, "target"),
    ],
)
def test_a_flawed_level_points_at_the_setting_to_change(settings, culprit):
    assert [flaw.setting for flaw in GAME.check(Level(**settings)).flaws] == [culprit]
