"""What people do on the community's pages."""

import secrets

from playwright.sync_api import expect

from games.rules.registry import all_games
from tests.browser.watch import until, watch

PASSWORD = "a long password"


def fresh_name():
    return f"Zoë {secrets.token_hex(3)}"


def fill_in(page, name, button):
    form = page.get_by_role("main")
    form.get_by_label("Name").fill(name)
    form.get_by_label("Password").fill(PASSWORD)
    form.get_by_role("button", name=button).click()
    expect(page.locator("[data-player-chip]")).to_contain_text(name)
    return name


def sign_up(page):
    page.goto("/accounts/signup/")
    return fill_in(page, fresh_name(), "Sign up")


def sign_in(page, name):
    page.goto("/accounts/login/")
    fill_in(page, name, "Sign in")


def open_run(page, game, mode=None):
    mirror = watch(page)
    page.goto(f"/play/{game}/?mode={mode or all_games()[game].main_mode}")
    return mirror


def verdict_of(page, mirror):
    return until(page, lambda: mirror.recorded)["verdicts"][0]


def play_replay(page, score, times=1):
    """Each time it seeks to the start, and then plays the last second."""
    screen, controls = page.locator(".replay-screen"), page.locator(".replay-controls")
    slider = page.get_by_role("slider", name="Time")
    expect(screen.locator("[data-board] canvas").first).to_be_visible()
    end = int(slider.get_attribute("max"))
    slider.fill(str(end))
    expect(controls).to_have_attribute("data-state", "ended")
    speed = controls.get_by_role("button", name="Speed")  # A rival may be called Speedy.
    speed.click()
    expect(speed).to_have_text("2×")
    for _ in range(times):
        slider.fill("0")
        expect(screen).to_have_attribute("data-score", "0")
        slider.fill(str(max(0, end - 1000)))
        page.get_by_role("button", name="Play", exact=True).click()
        expect(controls).to_have_attribute("data-state", "ended")
        expect(screen).to_have_attribute("data-score", str(score))
