import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.levels.boards import opening_view
from games.levels.content import as_content
from games.levels.files.checking import check_file
from games.levels.files.entries import BadFile
from games.levels.limits import MOST_FILE_BYTES, MOST_LEVELS_IN_FILE
from games.rules.registry import games_with_levels
from tests.levels.making import PAR_1, PAR_2, document, read

GRID = "S..\n##G\n"

AS_PEOPLE_SAVE = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n" + text.replace("\n", "\n \n"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n"),
    "indented": lambda text: "  " + text.replace("\n", "\n  "),
    "lower case": lambda text: text.replace("S..", "s..").replace("#G", "#g"),
    "no last line break": str.rstrip,
}


def cause(text, game="slide"):
    with pytest.raises(BadFile) as raised:
        read(text, game)
    return str(raised.value)


@pytest.mark.parametrize("habit", AS_PEOPLE_SAVE)
@pytest.mark.parametrize(
    "text", [GRID, document(("My level", {"grid": PAR_2}))], ids=["grid", "json"]
)
def test_a_file_gives_the_same_level_however_it_was_saved(text, habit):
    (level,) = read(AS_PEOPLE_SAVE[habit](text)).levels
    assert (level.slug, level.name, level.content) == ("my-level", "My level", {"grid": PAR_2})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("\n\nS..\n.x.\n..G", 'Line 4: "x" in column 2 is no tile. Use . (Ice), # (Wall)'),
        ("S. .\n..G.", 'Line 1: " " in column 3 is no tile'),
        ("S.\x1b\n..G", 'Line 1: "\\u001b" in column 3'),
        ("S.\n...\n..G", "Line 1: This row has 2 cells, but the grid is 3 wide."),
        ("S..\r\n\r\n.SG", "Line 3: The S (Start) in column 2 is one too many"),
        ("S" + "." * 31 + "G", "Line 1: This row has 33 cells, and may have 32."),
        (".\n" * 33, "Line 33: The grid has 33 rows, and may have 32."),
        (b"S..\n.\xe9G", "Line 2: This is not UTF-8 text."),
        (GRID.encode("utf-16"), "Line 1: This is not UTF-8 text."),
        (" \n", "The file is empty."),
        ('{\n"format": 1,\n"game" "slide"}', "Line 3: This is not valid JSON at column 8"),
        ("// a\n" + document(), 'Line 1: This is not valid JSON at column 1, where it says "// a"'),
        ('{\n"format": 1,\n}', "Line 2: JSON allows no comma after the last item."),
        ('{"format": 2, "novelty": 1}', 'Line 1: "format" is 2, and this site reads only 1.'),
        ("[]", "Line 1: The file must be an object"),
        ("[" * 100_000, "The JSON is nested too deeply"),
        (document(game="chess"), 'Line 3: "chess" is no game.'),
        (document(game="tower"), "Line 3: This file is for Box Tower, not Block Slide."),
        (document(), 'Line 4: "levels" must be a list of 1 to 200 levels.'),
        (document(("\u200b", {})), "Line 6: The name is empty."),
        (document(("a\x00", {})), "Line 6: The name holds a character that cannot be shown."),
        (document(("a" * 61, {})), "Line 6: The name has 61 characters, and may have 60."),
        (document(("A", {}), ("a", {})), 'Line 9: An earlier level also has the slug "a".'),
        (document(("A", {"grid": ["S.", "G?"]})), 'Line 10: "?" in column 2'),
        (document(("A", {"Grid": []})), 'Line 8: A Block Slide level has no field "Grid". Did you'),
    ],
    ids=range(25),
)
def test_a_wrong_file_is_told_its_line_and_its_cause(text, expected):
    assert cause(text).startswith(expected)


@pytest.mark.parametrize(
    ("game", "content", "expected"),
    [
        ("tower", {"target": 101}, 'Line 8: "target" must be a whole number from 1 to 100'),
        ("tower", {"target": True}, 'Line 8: "target" must be a whole number'),
        ("tower", {"regrows": 1}, 'Line 8: "regrows" must be true or false, not 1.'),
        ("tower", {"palette": "plaid"}, 'Line 8: "palette" cannot be "plaid". Choose from'),
        ("tower", {"patterns": []}, 'Line 8: "patterns" must be a list of 1 to 12'),
        ("tower", {"patterns": ["steady", {}]}, 'Line 10: "patterns" cannot be an object.'),
        ("puzzle", {"shapes": ["box", "box"]}, 'Line 10: "shapes" holds "box" twice.'),
        ("puzzle", {"grid": ["." * 9] * 8}, "Line 8: The grid is 9×8, and must be square."),
        ("merge", {"grid": ["..."]}, "Line 8: The grid is 3×1, and must be at least 6×8."),
    ],
)
def test_settings_are_held_to_the_blueprint(game, content, expected):
    assert cause(document(("A", content), game=game), game).startswith(expected)


def test_a_grid_needs_a_game_that_has_a_text_form():
    assert "must be JSON" in cause(GRID, "tower")
    assert "--game" in cause(GRID, None)


def test_files_are_read_up_to_the_stated_limits_and_no_further():
    many = [(f"Level {number}", {"grid": PAR_1}) for number in range(MOST_LEVELS_IN_FILE + 1)]
    assert len(read(document(*many[1:])).levels) == MOST_LEVELS_IN_FILE
    assert "1 to 200 levels" in cause(document(*many))
    assert read(GRID.ljust(MOST_FILE_BYTES)).levels
    assert cause(GRID.ljust(MOST_FILE_BYTES + 1)) == "The file is larger than 1 MB."


def test_names_without_latin_letters_get_slugs_of_their_own():
    levels = read(document(("李明", {}), ("محمد", {}), ("Zoë", {}))).levels
    assert [level.name for level in levels] == ["李明", "محمد", "Zoë"]
    assert len({level.slug for level in levels}) == 3


def test_an_accent_is_the_same_whether_it_was_saved_as_one_character_or_two():
    assert read(document(("Zoe\u0308", {}))).levels == read(document(("Zoë", {}))).levels


def test_a_flaw_is_reported_at_the_line_of_its_cell_or_setting():
    (sealed,) = check_file(read("\nS.#\n\n.#G"))
    assert sealed.problems[0].startswith("Line 4: This level cannot be won")
    slow = document(("A", {"speed": 200, "top_speed": 100}), game="tower")
    assert check_file(read(slow, "tower"))[0].problems[0].startswith("Line 9: The top speed")


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)


def whole_document(game):
    content = as_content(games_with_levels()[game].level_type())
    return document(("A", content), game=game, pack={"slug": "p", "name": "P"})


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value) if isinstance(value, list) else 0)
    for key in keys:
        yield value, key
        yield from places_in(value[key])


def read_and_check(data, game):
    """Any exception but a `BadFile` fails the test. What is accepted must be fit to show."""
    with suppress(BadFile):
        file = read(data, game)
        for level, finding in zip(file.levels, check_file(file), strict=True):
            assert finding.problems or opening_view(file.game, level.content)


@pytest.mark.slow
@pytest.mark.parametrize("game", games_with_levels())
@settings(max_examples=120)
@given(data=st.data())
def test_no_damage_to_a_file_raises_anything_but_a_message(game, data):
    parsed = json.loads(whole_document(game))
    holder, key = data.draw(st.sampled_from(list(places_in(parsed))))
    holder[key] = data.draw(JUNK)
    read_and_check(json.dumps(parsed), game)

    text = data.draw(st.sampled_from([whole_document(game), GRID])).encode()
    at = data.draw(st.integers(0, len(text)))
    splice = data.draw(st.binary(max_size=3) | st.sampled_from([b'"', b"\n", b"9", b"#", b"]"]))
    read_and_check(text[:at] + splice + text[at + data.draw(st.integers(0, 3)) :], game)


def values_of(setting):
    options = st.sampled_from([option.value for option in setting.options] or [None])
    if setting.kind in ("several", "sequence"):
        unique = setting.kind == "several"
        return st.lists(options, min_size=setting.least, max_size=setting.most, unique=unique)
    plain = {"number": st.integers(setting.least, setting.most), "switch": st.booleans()}
    return plain.get(setting.kind, options)


@pytest.mark.slow
@pytest.mark.parametrize("game", games_with_levels().values(), ids=games_with_levels())
@given(data=st.data(), luck=st.randoms(use_true_random=False))
def test_whatever_the_editor_can_make_is_read_and_checked(game, data, luck):
    content = {setting.name: data.draw(values_of(setting)) for setting in game.blueprint.settings}
    if canvas := game.blueprint.canvas:
        width, height = map(luck.randint, canvas.smallest, canvas.largest)
        height = width if canvas.square else height
        cells = [canvas.tiles[0].symbol] * (width * height)
        for tile in canvas.tiles:
            for _ in range(luck.randint(0, tile.most or 30)):
                cells[luck.randrange(len(cells))] = tile.symbol
        content["grid"] = ["".join(cells[at : at + width]) for at in range(0, len(cells), width)]
    text = document(("A", content), game=game.id)
    assert read(text, game.id).levels[0].content == content
    read_and_check(text, game.id)
