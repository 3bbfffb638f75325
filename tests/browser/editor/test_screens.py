"""Every screen passes axe and fits its window. `visit` fails a test on any console error."""

import pytest
from playwright.sync_api import expect

from games.rules.registry import all_games
from tests.browser.accessibility import faults_of, serious_violations
from tests.browser.editor.editing import LEVELS, Editor


def assert_usable(page):
    assert serious_violations(page) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def go(page, address):
    policy = page.goto(address).headers["content-security-policy"]
    assert "unsafe-inline" not in policy


@pytest.mark.parametrize("game", all_games())
def test_each_games_editor(staff, game):
    page = staff("desktop")
    go(page, f"{LEVELS}?game={game}")
    page.locator("[data-level] a").first.click()
    Editor(page)
    preview = page.locator('[data-preview="live"] canvas').first
    expect(preview).to_be_visible()
    assert faults_of(page) == []
    page.set_viewport_size({"width": 360, "height": 640})
    Editor.of_new_level(page, game, "Untouched")
    expect(preview).to_be_visible()
    assert_usable(page)


def test_the_editors_flaws_and_dialogs(new_level):
    editor = new_level("slide", "Flawed", "phone")
    editor.paste("S#G")
    expect(editor.checks).to_contain_text("cannot be won")
    assert_usable(editor.page)
    for command in ("Text…", "Generate…"):
        editor.press(command)
        assert_usable(editor.page)
        editor.press("Cancel")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_the_lists_and_forms(staff, device):
    page = staff(device)
    for address in (
        "/levels/",
        "/levels/merge/",
        f"{LEVELS}?game=bomber",
        f"{LEVELS}add/",
        f"{LEVELS}packs/add/",
        f"{LEVELS}import/?game=slide",
    ):
        go(page, address)
        assert_usable(page)
    page.get_by_label("Or paste it here").fill("S..\n.G")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 2: This row has 2 cells")
    assert_usable(page)


def test_a_file_too_large_for_the_server_is_refused_in_the_form(staff):
    page = staff()
    go(page, f"{LEVELS}import/?game=slide")
    field = page.get_by_label("File")
    field.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"." * 5 * 2**20})
    page.get_by_role("button", name="Import").click()
    expect(field).to_have_js_property("validationMessage", "The file is larger than 1 MB.")
    field.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"S?G"})
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("alert")).to_contain_text("is no tile")


def test_the_admins_front_page_offers_an_editor_only_levels(staff):
    page = staff()
    go(page, "/admin/")
    expect(page.locator(".duties h2")).to_have_text(["Levels"])
    assert_usable(page)
