"""Lines, tabs and servers that fail in the middle of an evening."""

from contextlib import contextmanager

from playwright.sync_api import expect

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


def sockets_opened(page):
    opened = []
    page.on("websocket", lambda socket: opened.append(socket))
    return opened


def slide_once(page, mirror):
    made = mirror.applied
    slide.press(page, slide.moves_that_win(mirror.view)[:1])
    until(page, lambda: mirror.applied == made + 1)


def stop_timers(page):
    """Timers and display frames then wait for the test, and messages still arrive."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


@contextmanager
def frozen(page):
    """Runs no script at all, as a phone does to a tab that it has put away."""
    set_hidden(page, True)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Debugger.enable")
    devtools.send("Debugger.pause")
    yield
    devtools.send("Debugger.disable")
    set_hidden(page, False)


def test_a_reload_keeps_the_seat_and_the_board(desktop, phone):
    mirror = watch(phone)
    start_match(desktop, [phone], "slide", "level-race")
    slide_once(phone, mirror)
    before = mirror.seat, mirror.sync["match"], mirror.view["at"]
    phone.reload()
    wait_for_clock(phone)
    assert (mirror.seat, mirror.sync["match"], mirror.view["at"]) == before
    slide.win_level(phone, mirror)
    expect(desktop.locator("[data-rival][data-over]")).to_be_visible()


def test_a_silent_line_is_reported_within_five_seconds_and_recovers(desktop, phone, proxy, site):
    line, mirror = proxy(), watch(phone)
    phone.clock.install()
    join_room(phone, open_room(desktop, "slide", "level-race").replace(site.url, line.url))
    for page in (desktop, phone):
        get_ready(page)
    wait_for_clock(phone)
    stop_timers(phone)
    pinged = mirror.ping
    until(phone, lambda: mirror.ping != pinged)
    banner = phone.locator("[data-reconnecting]")
    assert not banner.is_visible()

    line.go_dead()
    slide.press(phone, slide.moves_that_win(mirror.view)[:1])
    phone.clock.run_for(5000)
    assert banner.inner_text() == "Reconnecting…\nYour seat is held for 60 seconds."
    line.revive()
    phone.clock.resume()
    expect(banner).to_be_hidden()
    until(phone, lambda: mirror.applied == 1)
    slide.win_level(phone, mirror)
    expect(desktop.locator("[data-rival][data-over]")).to_be_visible()


def test_a_second_tab_takes_the_seat_and_the_first_stops(desktop):
    address = start_match(desktop, [], "slide", bots=["easy"])
    later_sockets = sockets_opened(desktop)
    tab = desktop.context.new_page()
    tab.errors, mirror = desktop.errors, watch(tab)
    tab.goto(address)
    expect(desktop.locator(".farewell h1")).to_have_text("Playing in another tab")
    slide.win_level(tab, mirror)
    assert later_sockets == []


def test_three_minutes_in_a_hidden_tab_keep_the_seat_in_a_lobby(desktop, phone):
    mirror, sockets = watch(phone), sockets_opened(phone)
    phone.clock.install()
    join_room(phone, open_room(desktop, "slide"))
    set_hidden(phone, True)
    stop_timers(phone)
    for _ in range(3):
        # A browser wakes a hidden tab's timers once a minute. Only an answer earns the next ping.
        phone.clock.fast_forward(60_000)
        pinged = mirror.ping
        until(phone, lambda pinged=pinged: mirror.ping != pinged)
    phone.clock.resume()
    set_hidden(phone, False)
    for page in (desktop, phone):
        get_ready(page)
    slide.win_level(phone, mirror)
    assert len(sockets) == 1


def test_a_tab_frozen_across_the_countdown_is_in_step_on_return(desktop, phone):
    mirror = watch(phone)
    join_room(phone, open_room(desktop, "slide"))
    with frozen(phone):
        desktop.get_by_role("button", name="Start now").click()
        expect(desktop.get_by_role("timer")).not_to_have_text("3:00")
        expect(desktop.get_by_role("timer")).not_to_have_text("2:59")
    slide.win_level(phone, mirror)
    expect(desktop.locator("[data-rival]:visible .rival-score")).to_have_text("1")
    until(phone, lambda: len({p.get_by_role("timer").inner_text() for p in (desktop, phone)}) == 1)


def test_a_phone_that_sleeps_until_its_seat_lapses_is_seated_again(start_site, visit):
    site = start_site(limits={"silent_millis": 3000, "seat_held_millis": 0})
    host, sleeper = visit(site=site), visit("phone", site)
    mirror = watch(sleeper)
    join_room(sleeper, open_room(host, "slide"))
    row = host.locator(f'[data-members="seated"] [data-member="{own_name(mirror)}"]')
    expect(row).to_be_visible()
    with frozen(sleeper):
        expect(row).to_be_hidden()
    expect(row).to_be_visible()
    expect(sleeper.locator("[data-reconnecting]")).to_be_hidden()


def test_after_the_server_is_killed_every_screen_shows_the_same_true_board(start_site, visit):
    site = start_site(limits={"lease_millis": 5000})
    pages = ann, bob, watcher, television = [visit("phone", site) for _ in range(4)]
    mirrors = anns, bobs, _, _ = [watch(page) for page in pages]
    address = start_match(ann, [bob], "slide", "level-race")
    watcher.goto(address)
    television.goto(f"{address}screen/")
    for page in pages:
        wait_for_clock(page)
        page.evaluate("window.neverReloaded = true")
    epoch = anns.welcome["epoch"]
    for page, mirror in ((ann, anns), (bob, bobs), (ann, anns)):
        slide_once(page, mirror)
    positions = [view["at"] for view in anns.views]

    site.kill()
    for page in pages:
        expect(page.locator("[data-reconnecting]")).to_be_visible()
    site.start()
    for page, mirror in zip(pages, mirrors, strict=True):
        until(page, lambda each=mirror: each.welcome["epoch"] > epoch and each.running)
        until(page, lambda each=mirror: [view["at"] for view in each.views] == positions)
        expect(page.locator("[data-reconnecting]")).to_be_hidden()
        expect(page.locator(".rival-score")).to_have_text(["2", "1"])

    slide.win_level(ann, anns)
    slide.win_level(bob, bobs)
    for page in pages:
        expect(page.locator('[data-standings="places"] th + td')).to_have_text(["4", "4"])
        assert page.evaluate("window.neverReloaded")
        page.errors[:] = [error for error in page.errors if "WebSocket" not in error]
