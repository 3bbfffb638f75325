import json
import re

import pytest
from django.core.management import CommandError

from games.levels import catalogue, stock
from games.levels.models import Level, Pack, Revision
from tests.levels.making import PAR_1, PAR_2, SEALED, change, document, make, publish
from tests.services import ROOT

# Each original layout's size, and the ends of its inner walls as (x, y) to (x, y).
ORIGINALS = {
    7: [(2, 1, 2, 4), (4, 2, 4, 5), (1, 3, 3, 3), (3, 1, 5, 1)],
    8: [(2, 1, 2, 5), (5, 2, 5, 6), (1, 3, 4, 3), (3, 5, 6, 5), (4, 1, 6, 1)],
    9: [
        *[(2, 1, 2, 6), (4, 2, 4, 7), (6, 1, 6, 5)],
        *[(1, 3, 5, 3), (3, 5, 7, 5), (3, 7, 5, 7), (4, 1, 7, 1)],
    ],
}
REPAIRS = {7: [(4, 4)], 8: [(2, 4), (4, 3), (5, 2)], 9: [(3, 7), (4, 6), (6, 4), (6, 5)]}


def layout(size, opened=()):
    def tile(x, y):
        marks = {(1, size - 2): "S", (size - 2, 1): "G"} | dict.fromkeys(opened, ".")
        inner = any(x1 <= x <= x2 and y1 <= y <= y2 for x1, y1, x2, y2 in ORIGINALS[size])
        return marks.get((x, y), "#" if inner or {x, y} & {0, size - 1} else ".")

    return "\n".join("".join(tile(x, y) for x in range(size)) for y in range(size))


@pytest.fixture
def file(tmp_path):
    def write(text, name="level.txt"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


@pytest.fixture
def check(levels):
    def run(path):
        code, printed = levels("check", path, "--game", "slide", "--json")
        return code, json.loads(printed)

    return run


@pytest.mark.parametrize("size", ORIGINALS)
def test_the_original_slide_layouts_are_refused_as_unwinnable(check, file, size):
    code, verdict = check(file(layout(size)))
    assert (code, verdict["playable"], verdict["par"]) == (1, False, None)
    assert "cannot be won" in verdict["problems"][0]


@pytest.mark.parametrize("size", ORIGINALS)
def test_an_original_layout_with_its_goal_left_under_the_wall_is_refused(check, file, size):
    code, verdict = check(file(layout(size).replace("G", "#")))
    assert code == 1
    assert "needs one goal" in verdict["problems"][0]


@pytest.mark.parametrize(("size", "par"), [(7, 4), (8, 5), (9, 8)])
def test_the_repaired_layouts_show_their_par(check, file, size, par):
    code, verdict = check(file(layout(size, REPAIRS[size])))
    assert (code, verdict["playable"], verdict["problems"], verdict["par"]) == (0, True, [], par)


def test_a_file_that_cannot_be_read_still_gets_a_verdict_in_json(check, file, tmp_path):
    for path, cause in [(file("S?G"), "Line 1"), (tmp_path / "absent.txt", "Cannot read")]:
        code, verdict = check(path)
        assert (code, verdict["playable"]) == (1, False)
        assert verdict["problems"][0].startswith(cause)


def test_check_speaks_of_each_level_in_a_pack(levels, file):
    code, printed = levels("check", file(document(("A", {"grid": PAR_2}), ("B", {"grid": SEALED}))))
    assert code == 1
    assert printed.startswith("A: playable, par 2\nB: not playable\n  Line 18: ")


@pytest.mark.django_db
class TestImport:
    def test_levels_arrive_as_drafts_in_their_pack(self, levels, file):
        text = document(("B", {"grid": PAR_1}), ("A", {"grid": PAR_2}), pack={"name": "Ours"})
        assert levels("import", file(text)) == (0, "b: added\na: added\n")
        assert [level.name for level in Pack.objects.get(slug="ours").levels.all()] == ["B", "A"]
        assert not Revision.objects.filter(level__pack__slug="ours")

    def test_one_unwinnable_level_keeps_the_whole_file_out(self, levels, file):
        text = document(("A", {"grid": PAR_1}), ("B", {"grid": SEALED}), pack={"name": "Ours"})
        with pytest.raises(CommandError, match=r"Line 20: .* cannot be won.*Nothing was imported"):
            levels("import", file(text))
        assert not Pack.objects.filter(slug="ours")
        assert not Level.objects.filter(slug="a")

    def test_a_draft_is_overwritten_only_when_that_is_asked_for(self, levels, file):
        mine = make("Mine", grid=PAR_1)
        path = file(document(("Mine", {"grid": PAR_2})))
        assert levels("import", path)[1] == "mine-2: added as a copy\n"
        mine.refresh_from_db()
        assert mine.content["grid"] == PAR_1
        assert levels("import", path, "--replace")[1] == "mine: replaced\n"
        mine.refresh_from_db()
        assert mine.content["grid"] == PAR_2
        assert levels("import", path)[1] == "mine: already here\n"

    def test_a_text_grid_can_be_published_as_it_arrives(self, levels, file):
        levels("import", file("s..\n##g", "two_turns.txt"), "--game", "slide", "--publish")
        found = catalogue.find("slide", "two-turns")
        assert (found.name, found.content) == ("Two turns", {"grid": PAR_2})

    def test_a_level_marked_unfinished_is_imported_and_never_published(self, levels, file):
        marked = json.loads(document(("Sealed", {"grid": SEALED})))
        marked["levels"][0]["unfinished"] = True
        with pytest.raises(CommandError, match="left as drafts"):
            levels("import", file(json.dumps(marked)), "--publish")
        assert not Level.objects.get(slug="sealed").revisions.exists()

    def test_publishing_from_a_file_never_takes_a_level_off_its_board(self, levels, file):
        publish(make("Mine", grid=PAR_1))
        with pytest.raises(CommandError, match="left as drafts"):
            levels("import", file(document(("Mine", {"grid": PAR_2}))), "--replace", "--publish")
        assert catalogue.find("slide", "mine").content["grid"] == PAR_1


@pytest.mark.django_db
class TestExport:
    @pytest.mark.slow
    def test_every_stock_level_comes_back_the_same(self, levels, tmp_path, monkeypatch):
        def everything():
            fields = ("game", "pack__slug", "pack__name", "pack__description", "position")
            rows = Level.objects.order_by("game", "slug")
            return list(rows.values_list(*fields, "slug", "name", "description", "content"))

        levels("export", "--to", tmp_path)
        before = everything()
        assert len(before) == sum(len(file.levels) for file in stock.stock_files())
        for model in (Revision, Level, Pack):
            model.objects.all().delete()
        monkeypatch.setattr(stock, "stock_files", list)
        for path in tmp_path.iterdir():
            levels("import", path)
        assert everything() == before

    def test_one_level_is_printed_as_json_or_as_a_grid(self, levels):
        change(make("Zoë", grid=PAR_1), grid=PAR_2)
        which = ("export", "--game", "slide", "--level", "zoe")
        assert levels(*which, "--text")[1] == "S..\n##G\n"
        assert json.loads(levels(*which)[1])["levels"][0]["name"] == "Zoë"

    def test_it_overwrites_no_file(self, levels, file, tmp_path):
        kept = file("mine", "slide-classic.json")
        with pytest.raises(CommandError, match="exists already"):
            levels("export", "--to", tmp_path)
        assert (kept.read_text(), list(tmp_path.iterdir())) == ("mine", [kept])

    def test_an_unknown_pack_is_answered_with_the_known_ones(self, levels):
        with pytest.raises(CommandError, match="Choose from: classic, "):
            levels("export", "--game", "slide", "--pack", "clasic")


def test_the_manuals_examples_are_playable(levels, file):
    blocks = re.findall(r"```(\w*)\n(.*?)```", (ROOT / "docs/levels.md").read_text(), re.DOTALL)
    (pack,) = (text for language, text in blocks if language == "json")
    (grid,) = (text for _, text in blocks if text.startswith("S."))
    assert levels("check", file(pack)) == (0, "Needle: playable\n")
    assert levels("check", file(grid), "--game", "slide") == (0, "Level: playable, par 2\n")
