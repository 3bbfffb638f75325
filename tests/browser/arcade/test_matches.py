from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.players import slide
from tests.browser.rooms import (
    own_name,
    start_match,
    wait_for_clock,
)
from tests.browser.watch import until, watch


def test_a_finisher_watches_the_rest_and_then_both_vote_for_a_rematch(desktop, phone):
    first, second = watch(desktop), watch(phone)
    start_match(desktop, [phone], "slide", "level-race")
    match = first.sync["match"]
    expect(phone.locator("[data-rival]:visible")).to_contain_text(own_name(first))
    assert phone.locator("[data-board]").bounding_box()["height"] == 516
    slide.win_level(desktop, first)
    expect(phone.locator("[data-rival][data-over]")).to_be_visible()
    expect(desktop.get_by_text(f"Watching {own_name(second)}")).to_be_visible()
    assert serious_violations(desktop) == []
    desktop.locator('[data-rival="You"]').click()
    expect(desktop.get_by_text("Watching")).to_be_hidden()

    slide.win_level(phone, second)
    for page in (desktop, phone):
        results = page.locator("[data-results]")
        expect(results.get_by_role("heading")).to_have_text(f"{own_name(first)} wins!")
        expect(results).to_contain_text("Rank #")
        assert serious_violations(page) == []
    for page in (desktop, phone):
        page.get_by_role("button", name="Rematch").click()
    until(phone, lambda: second.sync["match"] != match)
    wait_for_clock(phone)
    expect(phone.locator("[data-results]")).to_be_hidden()


def test_a_spectator_picks_a_board_and_cheers_on_the_big_screen(desktop, phone, visit):
    address = start_match(desktop, [], "slide", bots=["easy"])
    screen = visit()
    screen.goto(f"{address}screen/")
    expect(screen.locator("[data-rival]")).to_have_count(2)
    assert serious_violations(screen) == []
    phone.goto(address)
    phone.locator("[data-rival]", has_text="Bot").click()
    expect(phone.get_by_text("Watching Bolt")).to_be_visible()
    expect(phone.locator("[data-turn]")).to_have_text("You play in the next match.")
    screen.evaluate("() => { window.setTimeout = () => 0; }")  # Keeps the reaction up to be seen.
    phone.get_by_role("button", name="Fire").click()
    expect(screen.locator('[data-reaction="🔥"]')).to_be_attached()


def test_the_big_screen_marks_who_leads_and_takes_no_seat_from_its_own_browser(desktop, phone):
    mirror = watch(desktop)
    address = start_match(desktop, [phone], "slide")
    screen = desktop.context.new_page()
    screen.goto("/")
    screen.get_by_label("Join by code").fill(address)
    screen.get_by_role("button", name="big screen").click()
    expect(screen.locator("[data-rival]")).to_have_count(2)
    expect(screen.locator("[data-leading]")).to_have_count(0)
    slide.win_level(desktop, mirror)
    expect(screen.locator("[data-leading]")).to_have_attribute("data-rival", own_name(mirror))


def test_when_the_host_leaves_mid_match_a_player_hosts_and_play_goes_on(desktop, phone, visit):
    mirror, watcher = watch(phone), visit("phone")
    watcher.goto(start_match(desktop, [phone], "slide", "level-race"))
    wait_for_clock(watcher)
    desktop.get_by_role("button", name="Players and chat").click()
    desktop.get_by_role("button", name="Leave").click()
    until(phone, lambda: mirror.room["host"] == mirror.welcome["you"])
    slide.win_level(phone, mirror)
    for page in (phone, watcher):
        expect(page.locator(".results-winner")).to_have_text(f"{own_name(mirror)} wins!")
        page.get_by_role("button", name="Lobby").click()
    phone.get_by_role("button", name="Start now").click()
    expect(watcher.locator("[data-clock=running]:not([data-watching])")).to_be_visible()
