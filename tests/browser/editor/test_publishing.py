from importlib import import_module

import pytest
from playwright.sync_api import expect

from tests.browser.editor.editing import Editor
from tests.browser.players import slide
from tests.browser.rooms import get_ready, open_room, wait_for_clock
from tests.browser.watch import until, watch


def make_slide(editor):
    editor.press("Clear")
    editor.paint("Start", (0, 0))
    editor.paint("Wall", (4, 0), (4, 2))
    editor.paint("Goal", (3, 6))
    expect(editor.checks).to_contain_text("Par 2")


def make_puzzle(editor):
    editor.paint("Lime block", (0, 8), (7, 8))
    editor.pick("Clear regions")
    editor.set("Target", 1)
    editor.page.get_by_text("Add to the list").click()
    editor.page.locator('[data-setting="sequence"] details button').first.click()
    assert editor.grid()[8] == "LLLLLLLL."


def make_merge(editor):
    editor.paint("Block 7", (2, 7))
    editor.paint("Block 8", (3, 7))
    expect(editor.checks).to_contain_text("This row is full")
    editor.press("Undo")
    editor.set("Target", 1)
    editor.press("Add 4")
    assert editor.grid()[7] == "127.21"


def make_tower(editor):
    editor.set("Target height", 2)
    editor.set("First width", 80)
    editor.pick("Orchid")
    assert editor.exported()["content"].items() >= {"target": 2, "palette": "orchid"}.items()


def make_bomber(editor):
    # Spawns in a huddle, so that the sleeping rival is a few steps away.
    editor.paste("\n".join(["SSS" + "." * 12] * 2 + ["SS" + "." * 13] + ["." * 15] * 10))
    expect(editor.dialog).to_be_hidden()
    editor.paint("Breakable block", (8, 8), (12, 8))
    editor.set("Kicks", 20)
    assert editor.grid()[8] == "........BBBBB.."


MAKERS = {
    "slide": (make_slide, "phone"),
    "puzzle": (make_puzzle, "desktop"),
    "merge": (make_merge, "phone"),
    "tower": (make_tower, "desktop"),
    "bomber": (make_bomber, "desktop"),
}


@pytest.mark.parametrize("game", MAKERS)
def test_a_level_is_made_tested_and_published_and_a_player_lands_on_its_board(
    game, new_level, phone
):
    make, device = MAKERS[game]
    win_level = import_module(f"tests.browser.players.{game}").win_level
    editor = new_level(game, "Home made", device)
    make(editor)
    if game != "slide":
        expect(editor.checks).to_contain_text("Not won yet.")

    tab, test = editor.playtest()
    win_level(tab, test)
    until(tab, lambda: test.outcome)
    assert test.clock["unranked"] == "A play-test never ranks."
    tab.close()
    expect(editor.checks).to_contain_text("Can be won" if game == "slide" else "Won in a play-test")
    editor.publish()
    editor.page.close()

    mirror = watch(phone)
    phone.goto(f"/levels/{game}/")
    card = phone.locator('[data-level="home-made"]')
    card.get_by_role("link").first.tap()
    wait_for_clock(phone)
    win_level(phone, mirror)
    until(phone, lambda: mirror.recorded)

    phone.goto(f"/levels/{game}/")
    expect(card).to_contain_text("Cleared.")
    card.get_by_role("link", name="Leaderboard").tap()
    expect(phone.locator("[data-own-rank]")).to_have_text("1st")
    expect(phone.locator(".standings tbody tr")).to_have_count(1)
    expect(phone.locator(".standings caption")).to_contain_text("Home made")


def test_a_draft_is_tested_against_bots_in_one_click(new_level):
    _, mirror = new_level("slide", "Sparring").playtest("Against bots")
    assert {seat["bot"] for seat in mirror.sync["seats"]} == {None, "normal", "hard"}
    assert mirror.sync["level"]["name"] == "Sparring"
    assert mirror.clock["unranked"]


def test_publishing_points_at_a_flaw_and_then_waits_for_a_win(new_level):
    editor = new_level("merge", "Steep")
    editor.set("Lowest number", 6)
    editor.press("Publish")
    flawed = editor.page.get_by_role("group", name="Lowest number")
    expect(flawed).to_be_focused()
    expect(flawed).to_contain_text("The lowest number is above the highest.")

    editor.press("Undo")
    editor.pick("Score points")
    editor.set("Target", 90_000)
    editor.set("Move limit", 2)
    editor.press("Publish")
    expect(editor.checks).to_contain_text("The bot could not win")
    expect(editor.status).to_have_text("Draft")

    editor.set("Target", 10)
    editor.publish()
    expect(editor.checks).to_contain_text("Won by the bot.")


def test_a_change_of_play_asks_first_and_spares_a_run_in_progress(new_level, phone):
    editor = new_level("slide", "Moving goal")
    editor.paste("S..\n##G")
    expect(editor.checks).to_contain_text("Par 2")
    editor.publish()
    mirror = watch(phone)
    phone.goto("/play/slide/?level=moving-goal")
    wait_for_clock(phone)

    editor.paint("Goal", (2, 0))
    editor.press("Publish")
    expect(editor.dialog).to_contain_text("starts a new leaderboard")
    editor.press("Publish the change")
    editor.wait_until_published(revision=2)
    slide.press(phone, ["right", "down"])
    until(phone, lambda: mirror.recorded)
    phone.goto("/leaderboard/slide/?mode=level&level=moving-goal")
    expect(phone.get_by_text("No scores yet")).to_be_visible()

    editor.press("Restore revision 1")
    editor.press("Publish")
    expect(editor.dialog).to_contain_text("goes back to the leaderboard of revision 1")
    editor.press("Publish the change")
    editor.wait_until_published(revision=3)
    phone.reload()
    expect(phone.locator("[data-own-rank]")).to_have_text("1st")

    editor.press("Withdraw")
    expect(editor.status).to_have_text("Withdrawn")
    phone.goto("/play/slide/?level=moving-goal")
    expect(phone.get_by_role("alert")).to_have_text("That level is not available.")


def test_a_host_picks_a_new_level_for_a_room(new_level, desktop):
    new_level("slide", "For the room").publish()
    mirror = watch(desktop)
    open_room(desktop, "slide", "level-race")
    desktop.get_by_role("combobox", name="Level").select_option("for-the-room")
    until(desktop, lambda: mirror.room["choice"]["level"] == "for-the-room")
    desktop.get_by_role("button", name="Add easy bot").click()
    get_ready(desktop)
    wait_for_clock(desktop)
    assert mirror.sync["level"]["name"] == "For the room"


def test_the_second_of_two_editors_is_asked_and_both_versions_are_kept(new_level, staff):
    first = new_level("slide", "Shared")
    page = staff()
    page.goto(first.page.url)
    second = Editor(page)
    first.paste("S.G")
    expect(first.checks).to_contain_text("Par 1")

    second.name.fill("Second thoughts")
    expect(second.dialog).to_contain_text("Editor saved this level while you were working on it.")
    second.press("Keep both: save mine as a copy")
    expect(second.name).to_have_value("Second thoughts copy")
    assert (first.exported()["name"], first.grid()) == ("Shared", ["S.G"])
    assert len(second.grid()) == 7
