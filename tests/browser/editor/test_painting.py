from playwright.sync_api import expect

from tests.browser.watch import until


def blank(new_level, name, device="desktop"):
    editor = new_level("slide", name, device)
    editor.press("Clear")
    editor.set("Width", 5)
    editor.set("Height", 3)
    return editor


def test_a_mouse_paints_mirrors_erases_and_undoes_stroke_by_stroke(new_level):
    editor = blank(new_level, "By mouse")
    page = editor.page
    page.get_by_role("checkbox", name="Mirror left and right").check()
    editor.paint("Wall", (0, 0), (0, 2))
    assert editor.grid() == ["#...#"] * 3
    page.get_by_role("checkbox", name="Mirror left and right").uncheck()
    page.mouse.click(*editor.points((4, 1))[0], button="right")
    editor.pick("Fill")
    editor.paint("Wall", (2, 1))
    assert editor.grid() == ["#####"] * 3

    page.keyboard.press("Control+z")
    assert editor.grid() == ["#...#", "#....", "#...#"]
    editor.press("Undo")
    editor.press("Undo")
    assert editor.grid() == ["....."] * 3
    editor.press("Redo")
    editor.wait_until_saved()
    page.reload()
    assert editor.grid() == ["#...#"] * 3


def test_the_keyboard_alone_paints_a_level_and_the_solver_follows(new_level):
    editor = blank(new_level, "By keys")
    editor.easel.focus()
    for key in ("2", "Space", "ArrowDown", "1", "Shift+ArrowRight", "ArrowRight", "3", "Enter"):
        editor.page.keyboard.press(key)
    assert editor.grid() == ["S....", "##G..", "....."]
    expect(editor.checks).to_contain_text("cannot be won")
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        editor.page.keyboard.press(key)
    assert editor.grid() == ["S....", "##...", "....G"]
    expect(editor.checks).to_contain_text("Par 2")
    expect(editor.page.locator("[data-preview]")).to_have_attribute("data-preview", "live")


def test_a_finger_paints_and_neither_a_cancelled_touch_nor_a_pinch_leaves_a_mark(new_level):
    editor = blank(new_level, "By touch", "phone")
    editor.pick("Rectangle")
    corners = editor.points((1, 2), (3, 1))
    scrolled = editor.page.evaluate("scrollY")
    editor.pointer.drag(*corners)
    assert editor.page.evaluate("scrollY") == scrolled
    assert editor.grid() == [".....", ".###.", ".###."]
    editor.pointer.carry(*editor.points((0, 0), (4, 0)))
    editor.pointer.cancel()

    ((x, y),), fingers = editor.points((2, 0)), editor.pointer
    fingers.press((x - 20, y))
    fingers.press((x + 20, y), finger=1)
    for reach in range(30, 90, 10):
        fingers.move((x - reach, y))
        fingers.move((x + reach, y), finger=1)
    fingers.release()
    fingers.release(finger=1)
    until(editor.page, lambda: editor.page.evaluate("visualViewport.scale") > 1.2)
    assert editor.grid() == [".....", ".###.", ".###."]


def test_generate_makes_the_chosen_par_and_a_wrong_paste_is_told_its_line(new_level):
    editor = new_level("slide", "Generated")
    editor.press("Generate…")
    editor.page.keyboard.type("11\n")
    expect(editor.checks).to_contain_text("Par 11")
    generated = editor.grid()
    editor.paste("S..\n.?G")
    expect(editor.dialog.get_by_role("alert")).to_contain_text('Line 2: "?" in column 2')
    editor.press("Cancel")
    assert editor.grid() == generated


def test_work_done_with_no_connection_is_saved_once_it_is_back(new_level):
    editor = new_level("slide", "On a train")
    page = editor.page
    page.context.set_offline(True)
    editor.name.fill("Through a tunnel")
    expect(page.locator("[data-saving]")).to_contain_text("Not saved.")
    page.context.set_offline(False)
    assert editor.exported()["name"] == "Through a tunnel"
    page.errors[:] = [error for error in page.errors if "ERR_INTERNET_DISCONNECTED" not in error]
