from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.players import slide
from tests.browser.rooms import (
    get_ready,
    join_room,
    open_room,
    own_name,
    set_hidden,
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
    wait_for_clock(phone)
    assert second.sync["match"] != match
    expect(phone.locator("[data-results]")).to_be_hidden()


def test_a_reload_and_a_dead_line_both_keep_the_seat(desktop, phone, proxy, site):
    line, mirror = proxy(), watch(phone)
    join_room(phone, open_room(desktop, "slide", "level-race").replace(site.url, line.url))
    for page in (desktop, phone):
        get_ready(page)
    wait_for_clock(phone)
    seat, match = mirror.seat, mirror.sync["match"]
    slide.press(phone, slide.moves_that_win(mirror.view)[:1])
    until(phone, lambda: mirror.applied == 1)

    phone.reload()
    wait_for_clock(phone)
    line.go_dead()
    expect(phone.get_by_text("Reconnecting…")).to_be_visible()
    line.revive()
    expect(phone.get_by_text("Reconnecting…")).to_be_hidden()
    slide.win_level(phone, mirror)
    assert (mirror.seat, mirror.sync["match"]) == (seat, match)
    expect(desktop.locator("[data-rival][data-over]")).to_be_visible()


def test_a_second_tab_takes_the_seat_and_the_first_stops(desktop):
    address = start_match(desktop, [], "slide", bots=["easy"])
    later_sockets = []
    desktop.on("websocket", lambda socket: later_sockets.append(socket))
    tab = desktop.context.new_page()
    tab.errors, mirror = desktop.errors, watch(tab)
    tab.goto(address)
    expect(desktop.locator(".farewell h1")).to_have_text("Playing in another tab")
    slide.win_level(tab, mirror)
    assert later_sockets == []


def test_a_tab_hidden_across_the_countdown_is_in_step_on_return(desktop, phone):
    mirror = watch(phone)
    join_room(phone, open_room(desktop, "slide"))
    set_hidden(phone, True)
    desktop.get_by_role("button", name="Start now").click()
    wait_for_clock(desktop)
    set_hidden(phone, False)
    slide.win_level(phone, mirror)
    expect(desktop.locator("[data-rival]:visible .rival-score")).to_have_text("1")


def test_a_spectator_picks_a_board_and_cheers_on_the_big_screen(desktop, phone, visit):
    address = start_match(desktop, [], "slide", bots=["easy"])
    screen = visit()
    screen.goto(f"{address}screen/")
    expect(screen.locator("[data-rival]")).to_have_count(2)
    assert serious_violations(screen) == []
    phone.goto(address)
    phone.locator("[data-rival]", has_text="Bot").click()
    expect(phone.get_by_text("Watching Bolt")).to_be_visible()
    screen.evaluate("() => { window.setTimeout = () => 0; }")  # Keeps the reaction up to be seen.
    phone.get_by_role("button", name="Fire").click()
    expect(screen.locator('[data-reaction="🔥"]')).to_be_attached()
