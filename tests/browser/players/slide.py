"""Plays Block Slide by real input: keys on a desktop, and the D-pad on a phone."""

from tests.browser.rooms import wait_for_clock
from tests.browser.watch import until
from tests.rules.slide.playing import route


def moves_that_win(view):
    grid = view["rink"]["grid"]
    row, column = divmod(view["at"], len(grid[0]))
    return route(grid, (column, row))


def press(page, moves):
    by_touch = page.evaluate("navigator.maxTouchPoints")
    for move in moves:
        if by_touch:
            page.get_by_role("button", name=f"Slide {move}").tap()
        else:
            page.keyboard.press(f"Arrow{move.title()}")


def wait_for_turn(page, mirror):
    until(page, lambda: mirror.sync and not mirror.view["over"])
    wait_for_clock(page)


def win_level(page, mirror):
    """Solve the level on the board, in any mode."""
    wait_for_turn(page, mirror)
    finished = len(mirror.view["stars"])
    press(page, moves_that_win(mirror.view))
    until(page, lambda: len(mirror.view["stars"]) > finished)
