import json
from urllib.parse import parse_qs, urlsplit

import pytest
from django.contrib import admin
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from games.levels import catalogue, playtest, stock
from games.levels.admin import ROUTES
from games.levels.models import Level, Pack, Playtest
from games.rules.registry import games_with_levels
from tests.levels.making import PAR_1, PAR_2, SEALED, change, document, make, publish, read

pytestmark = pytest.mark.django_db

LEVELS = "/admin/levels/level/"
MARKUP = "<img src=x></script>"


def ask(editor, level, what, question):
    return editor.post(f"{LEVELS}{level.pk}/{what}/", question, "application/json").json()


def every_address(level):
    ids = {"<int:level_id>": level.pk, "<int:pack_id>": level.pack_id}
    for route, _, _ in ROUTES:
        yield LEVELS + "/".join(str(ids.get(part, part)) for part in route.split("/"))
    yield reverse("levels-playtest", args=[level.pk])


def test_visitors_and_other_staff_are_kept_out(client, django_user_model):
    addresses = list(every_address(make()))
    for address in addresses:
        assert "/login/" in client.post(address).url
    client.force_login(django_user_model.objects.create_user("Clerk", is_staff=True))
    assert {client.post(address).status_code for address in addresses} == {403}
    assert {client.get(address).status_code for address in addresses} == {403}


def test_a_level_editor_has_nothing_else_in_the_admin(editor):
    assert [app["app_label"] for app in editor.get("/admin/").context["app_list"]] == ["levels"]
    others = [model._meta for model in admin.site._registry if model is not Level]
    assert others
    for meta in others:
        address = reverse(f"admin:{meta.app_label}_{meta.model_name}_changelist")
        assert editor.get(address, follow=True).status_code == 403, address


def test_no_address_changes_anything_when_only_fetched(editor):
    level = make()
    before = list(Level.objects.values()), list(Pack.objects.values())
    assert {editor.get(address).status_code for address in every_address(level)} == {200, 405}
    assert (list(Level.objects.values()), list(Pack.objects.values())) == before


@pytest.mark.parametrize("body", ["", "[]", '{"par": "x"}', '{"text": "\\ud800"}', b"\xff"])
def test_a_malformed_request_is_rejected_in_words(editor, body):
    level = make()
    for what in ("save", "publish", "duplicate", "generate", "paste"):
        assert "malformed" in ask(editor, level, what, body)["rejection"]["message"]


def test_a_save_answers_with_the_solver_and_the_view(editor):
    draft = {"name": "Mine", "description": "", "content": {"grid": PAR_2}}
    desk = ask(editor, make(), "save", {"edition": 1, "draft": draft})["answer"]
    assert (desk["report"]["par"], desk["report"]["path"]) == (2, [[0, 0], [2, 0], [2, 1]])
    assert (desk["edition"], desk["proven_by"], desk["view"]["over"]) == (2, "solver", False)


def test_an_unfinished_draft_is_saved_and_listed(editor):
    level = make()
    draft = {"name": "Mine", "description": "", "content": {"grid": ["..."]}}
    desk = ask(editor, level, "save", {"edition": 1, "draft": draft})["answer"]
    assert (len(desk["report"]["flaws"]), desk["view"]) == (2, None)
    assert editor.get(LEVELS, {"game": "slide"}).context["views"] == {"slide": {"mine": None}}


def test_the_generator_keeps_to_the_chosen_par_and_its_range(editor):
    level = make()
    content = ask(editor, level, "generate", {"par": 11})["answer"]
    assert level.rules.check(level.rules.level_type(**content)).par == 11
    assert "Choose a par" in ask(editor, level, "generate", {"par": 10**9})["rejection"]["message"]
    assert "rejection" in ask(editor, make(game="tower"), "generate", {"par": 3})


def test_a_pasted_arena_leaves_the_settings_alone(editor):
    level = make(game="bomber")
    text = "\r\n".join(level.content["grid"]).lower()
    assert ask(editor, level, "paste", {"text": text})["answer"] == {"grid": level.content["grid"]}


def test_an_upload_opens_in_the_editor_and_downloads_the_same(editor):
    upload = SimpleUploadedFile("corner.txt", b"\xef\xbb\xbfs..\r\n##g\r\n")
    response = editor.post(f"{LEVELS}import/?game=slide", {"file": upload})
    level = Level.objects.get()
    assert response.url == f"{LEVELS}{level.pk}/change/"
    assert editor.get(f"{LEVELS}{level.pk}/export/?text").content == b"S..\n##G\n"
    file = read(editor.get(f"{LEVELS}packs/{level.pack_id}/export/").content)
    assert (file.pack.slug, file.levels[0].name) == ("house", "Corner")


def test_a_pack_with_a_failing_draft_comes_back_from_its_own_export(editor):
    pack = make("Won", grid=PAR_1).pack
    make("Sealed", pack=pack, grid=SEALED)
    text = editor.get(f"{LEVELS}packs/{pack.pk}/export/").text
    assert [level.unfinished for level in read(text).levels] == [False, True]
    Level.objects.all().delete()

    for mark, complaint in [("false", "cannot be won"), ('"yes"', "must be true or false")]:
        altered = text.replace('"unfinished": true', f'"unfinished": {mark}')
        assert complaint in editor.post(f"{LEVELS}import/?game=slide", {"text": altered}).text
    assert not Level.objects.exists()
    editor.post(f"{LEVELS}import/?game=slide", {"text": text})
    assert [level.content["grid"] for level in pack.levels.all()] == [PAR_1, SEALED]


def test_a_wrong_paste_keeps_its_text_and_imports_nothing(editor):
    text = "\n" + document(("A", {"grid": PAR_1}), ("B", {"grid": ["S?G"]}))
    page = editor.post(f"{LEVELS}import/?game=slide", {"text": text}).content.decode()
    assert "Line 18: " in page
    assert "S?G" in page
    assert not Pack.objects.exists()


def test_the_list_shows_plays_and_clear_rates_of_the_level_as_it_plays_now(editor):
    level = make(grid=PAR_1)
    catalogue.note_play(publish(level).pk, won=True)
    harder = publish(change(level, grid=PAR_2), change_board=True)
    renamed = publish(change(level, name="Renamed"))
    for revision, won in [(harder, True), (harder, False), (renamed, False), (renamed, False)]:
        catalogue.note_play(revision.pk, won)
    assert "4 plays · 25%" in editor.get(LEVELS, {"game": "slide"}).content.decode()


def test_a_pack_is_made_renamed_and_deleted_only_when_empty(editor):
    editor.post(f"{LEVELS}packs/add/?game=slide", {"name": "Ours"})
    pack = Pack.objects.get()
    editor.post(f"{LEVELS}packs/{pack.pk}/", {"name": "Theirs"})
    editor.post(f"{LEVELS}add/?game=slide", {"pack": "ours"})
    editor.post(f"{LEVELS}packs/{pack.pk}/delete/")
    assert Level.objects.get().pack.name == "Theirs"
    editor.post(f"{LEVELS}{Level.objects.get().pk}/delete/")
    editor.post(f"{LEVELS}packs/{pack.pk}/delete/")
    assert not Pack.objects.exists()


def test_a_level_cannot_be_moved_to_another_games_pack(editor):
    move = {"level": make().pk, "pack": make(game="tower").pack_id}
    assert editor.post(f"{LEVELS}move/", move, "application/json").status_code == 404


def test_a_playtest_opens_what_is_on_the_screen_if_it_is_playable(editor):
    address = reverse("levels-playtest", args=[make(grid=PAR_1).pk])
    for content in ("", "{}x", json.dumps({"grid": SEALED}), json.dumps({"grid": 3})):
        assert editor.post(address, {"content": content}).url.endswith("/change/")
    assert not Playtest.objects.exists()
    opened = urlsplit(editor.post(address, {"content": json.dumps({"grid": PAR_2})}).url)
    assert opened.path == "/play/slide/"
    assert playtest.draft_for(parse_qs(opened.query)["challenge"][0]).content["grid"] == PAR_2


def test_names_stay_text_on_every_page(editor):
    level = make(MARKUP)
    Pack.objects.update(name=MARKUP, description=MARKUP)
    publish(level)
    for address in (
        "/levels/",
        "/levels/slide/",
        f"{LEVELS}?game=slide",
        f"{LEVELS}{level.pk}/change/",
    ):
        page = editor.get(address).content.decode()
        assert "&lt;img src=x&gt;" in page
        assert "<img src=x" not in page


def test_pages_with_no_levels_say_so(editor):
    for address in ("/levels/", "/levels/slide/", LEVELS):
        assert "no levels" in editor.get(address).content.decode()
    publish(make())
    assert "no levels" not in editor.get("/levels/").content.decode()


def test_players_see_every_published_level_and_no_draft(client):
    stock.load()
    make("Secret")
    assert "Secret" not in client.get("/levels/slide/").content.decode()
    for game in games_with_levels():
        views = client.get(f"/levels/{game}/").context["views"][game]
        assert len(views) == Level.objects.filter(game=game, revisions__live=True).count()
    assert client.get("/levels/chess/").status_code == 404
