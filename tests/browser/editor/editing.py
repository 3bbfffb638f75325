"""Works the level editor by real input."""

import json

from playwright.sync_api import expect

from tests.browser.gestures import pointer_for
from tests.browser.rooms import wait_for_clock
from tests.browser.watch import watch

LEVELS = "/admin/levels/level/"
# As in the editor's picture of the grid.
LARGEST_CELL = 72
MARGIN = 4


class Editor:
    def __init__(self, page):
        self.page, self.pointer = page, pointer_for(page)
        self.checks = page.get_by_role("region", name="Checks")
        self.status = page.locator("[data-status]")
        self.easel = page.get_by_role("application", name="Level grid")
        self.name = page.get_by_label("Name", exact=True)
        self.dialog = page.get_by_role("dialog")
        expect(self.checks.get_by_role("listitem").first).to_be_visible()

    @classmethod
    def of_new_level(cls, page, game, name):
        page.goto(f"{LEVELS}?game={game}")
        page.get_by_role("button", name="New level").click()
        editor = cls(page)
        editor.name.fill(name)
        editor.wait_until_saved()
        return editor

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def pick(self, name):
        self.page.get_by_role("radio", name=name, exact=True).check()

    def set(self, label, number):
        box = self.page.get_by_role("spinbutton", name=label, exact=True)
        box.fill(str(number))
        box.press("Tab")

    def paste(self, text):
        self.press("Text…")
        self.dialog.get_by_label("Grid", exact=True).fill(text)
        self.press("Use this grid")

    def points(self, *cells):
        """Where the middles of these cells are on the screen."""
        grid = self.grid()
        self.easel.evaluate("(easel) => easel.scrollIntoView({ block: 'center' })")
        box, columns, rows = self.easel.bounding_box(), len(grid[0]), len(grid)
        side = min(
            (box["width"] - 2 * MARGIN) / columns, (box["height"] - 2 * MARGIN) / rows, LARGEST_CELL
        )
        left = box["x"] + (box["width"] - side * columns) / 2
        top = box["y"] + (box["height"] - side * rows) / 2
        return [(left + (x + 0.5) * side, top + (y + 0.5) * side) for x, y in cells]

    def paint(self, tile, start, end=None):
        self.pick(tile)
        self.pointer.drag(*self.points(start, end or start))

    def wait_until_saved(self):
        expect(self.page.locator("[data-saving]")).to_have_text("Saved")

    def exported(self):
        """The draft as the server has it."""
        self.wait_until_saved()
        (level,) = json.loads(self.page.request.get(f"{self.page.url}../export/").body())["levels"]
        return level

    def grid(self):
        return self.exported()["content"]["grid"]

    def playtest(self, button="Play-test"):
        """The tab that opens, and the mirror of its socket."""
        opened = []

        def follow(tab):
            tab.errors = errors = self.page.errors
            tab.on("pageerror", lambda error: errors.append(str(error)))
            tab.on("console", lambda line: line.type == "error" and errors.append(line.text))
            opened.extend([tab, watch(tab)])

        self.page.once("popup", follow)
        with self.page.expect_popup():
            self.press(button)
        tab, mirror = opened
        wait_for_clock(tab)
        return tab, mirror

    def publish(self):
        self.press("Publish")
        self.wait_until_published()

    def wait_until_published(self, revision=1):
        expect(self.page.get_by_text(f"Published as revision {revision}.")).to_be_visible()
        expect(self.status).to_have_text("Published")
