import pytest
from playwright.sync_api import expect

from tests.browser.editor.editing import LEVELS
from tests.browser.gestures import pointer_for
from tests.levels.making import PAR_1, PAR_2, document


def upload(page, name, text):
    page.goto(f"{LEVELS}import/?game=slide")
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("File", exact=True).set_input_files(file)
    page.get_by_role("button", name="Import").click()


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def saved_order(page, rows):
    expect(page.locator("[data-shelf]")).not_to_have_attribute("aria-busy", "true")
    page.reload()
    return rows.evaluate_all("(rows) => rows.map((row) => row.dataset.name)")


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_an_imported_pack_is_ordered_by_dragging_and_by_keys(staff, device):
    page = staff(device)
    first, second = f"First {device}", f"Second {device}"
    levels = (first, {"grid": PAR_1}), (second, {"grid": PAR_2})
    upload(page, "pack.json", document(*levels, pack={"name": device}))
    cards = page.locator(f"#pack-{device} [data-level]")
    expect(cards.locator("canvas")).to_have_count(2)

    grip = page.get_by_role("button", name=f"Move {second}")
    grip.evaluate("(grip) => grip.scrollIntoView({ block: 'center' })")
    pointer_for(page).drag(middle_of(grip), middle_of(cards.first.locator("[data-grip]")))
    assert saved_order(page, cards) == [second, first]
    grip.press("ArrowRight")
    assert saved_order(page, cards) == [first, second]


def test_players_see_packs_in_the_order_that_they_are_dragged_into(staff, phone):
    page = staff(viewport={"width": 1280, "height": 1400})
    page.goto(f"{LEVELS}?game=slide")
    grip, classic = (
        page.get_by_role("button", name=f"Move the pack {name}")
        for name in ("First Frost", "Classic")
    )
    pointer_for(page).drag(middle_of(grip), middle_of(classic))
    assert saved_order(page, page.locator("[data-pack]"))[:2] == ["First Frost", "Classic"]
    phone.goto("/levels/slide/")
    expect(phone.get_by_role("heading", level=2).first).to_have_text("First Frost")


def test_a_level_is_duplicated_and_the_copy_deleted(new_level):
    editor = new_level("slide", "Prototype")
    editor.press("Duplicate")
    expect(editor.name).to_have_value("Prototype copy")
    editor.press("Delete…")
    editor.press("Delete it")
    expect(editor.page.locator('[data-level][data-name^="Prototype"]')).to_have_count(1)
    expect(editor.page.get_by_text("Deleted “Prototype copy”.")).to_be_visible()
