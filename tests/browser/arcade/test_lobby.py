import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.rooms import add_bots, join_room, open_room, own_name, wait_for_clock
from tests.browser.watch import until, watch


@pytest.fixture
def pair(desktop, phone):
    """A host and a guest in one lobby. Each page has its player's `name`."""
    mirrors = watch(desktop), watch(phone)
    join_room(phone, open_room(desktop, "slide"))
    desktop.name, phone.name = map(own_name, mirrors)
    return desktop, phone


def open_menu(page, about):
    page.get_by_role("button", name=f"Options for {about.name}").click()
    return page.get_by_role("dialog")


def say(page, text):
    page.get_by_label("Message").fill(text)
    page.keyboard.press("Enter")


def record_toasts(page):
    """Returns a way to read every toast from now on, since each soon goes."""
    page.evaluate(
        """() => {
          window.toasted = [];
          new MutationObserver(() => toasted.push(
            ...[...document.querySelectorAll("[data-toasts] p")].map((p) => p.textContent),
          )).observe(document.body, { childList: true, subtree: true });
        }"""
    )
    return lambda: list(dict.fromkeys(page.evaluate("toasted")))


def test_a_friend_joins_by_a_sloppily_typed_code(desktop, phone):
    open_room(desktop, "slide")
    code = desktop.locator(".room-code").inner_text().lower()
    phone.goto("/")
    assert serious_violations(phone) == []
    phone.get_by_label("Join by code").fill(f" {code[:3]} {code[3:]}")
    phone.keyboard.press("Enter")
    for page in (desktop, phone):
        expect(page.locator("[data-member]")).to_have_count(2)
        assert serious_violations(page) == []


def test_the_invite_is_copied_without_the_clipboard_api(start_site, visit):
    host = visit(site=start_site(env={"BLOCKYARD_URL": "http://arcade.test:8000"}))
    host.add_init_script("delete Navigator.prototype.clipboard")
    code = open_room(host, "slide").split("/")[-2]
    host.get_by_role("button", name="Copy link").click()
    host.get_by_label("Message").press("Control+v")
    expect(host.get_by_label("Message")).to_have_value(f"http://arcade.test:8000/r/{code}/")


def test_the_host_changes_game_mode_level_and_time_for_everyone(pair):
    host, guest = pair
    host.get_by_role("button", name="Box Tower").click()
    expect(host.locator('[data-choice="tower race"]')).to_be_visible()
    host.get_by_label("Mode").select_option("level-race")
    levels = host.get_by_label("Level", exact=True)
    expect(levels).to_have_value(levels.locator("option").first.get_attribute("value"))
    levels.select_option(index=1)
    level = levels.locator("option").nth(1).inner_text()
    expect(host.locator("[data-choice]")).to_contain_text(level.split(": ")[1])
    host.get_by_label("Time limit").select_option("60000")
    facts = guest.locator('[data-choice="tower level-race"] .badge')
    expect(facts).to_have_text(["Level race", level.split(": ")[1], "1:00"])
    expect(guest.get_by_label("Mode")).to_have_count(0)


def test_chat_stays_text_and_a_muted_player_is_not_heard(pair):
    host, guest = pair
    say(guest, "<img src=x> محمد")
    lines = host.get_by_role("log").locator("p:visible")
    expect(lines).to_have_text([f"{guest.name} <img src=x> محمد"])
    open_menu(host, guest).get_by_role("switch").check()
    assert serious_violations(host) == []
    toasts = record_toasts(host)
    host.get_by_role("button", name="Report").click()
    until(host, lambda: "Thank you. The admins will look at it." in toasts())
    say(guest, "Anyone?")
    expect(guest.get_by_role("log")).to_contain_text("Anyone?")
    say(host, "Peace")
    expect(lines).to_have_text([f"{host.name} Peace"])


def test_a_message_that_is_refused_is_explained_and_stays_in_its_field(pair):
    host, guest = pair
    toasts, field = record_toasts(guest), guest.get_by_label("Message")
    say(guest, "é" * 5000)
    assert toasts() == ["A message holds 200 characters. That is 4800 too many."]
    expect(field).to_have_value("é" * 5000)
    say(guest, "\a")
    expect(field).to_have_value("\a")
    assert toasts()[-1] == "Type a message first."
    say(guest, "🔥" * 200)
    expect(host.get_by_role("log")).to_contain_text("🔥" * 200)
    expect(field).to_be_empty()


def test_a_phone_is_told_of_chat_that_is_out_of_sight_and_of_a_new_host(pair):
    host, guest = pair
    toasts = record_toasts(guest)
    add_bots(host, ["easy"] * 4)
    expect(guest.get_by_role("log")).not_to_be_in_viewport(ratio=1)
    say(host, "Your turn")
    open_menu(host, guest).get_by_role("button", name="Make host").click()
    until(guest, lambda: toasts() == [f"{host.name}: Your turn", "You are now the host."])


def test_a_half_typed_message_survives_changes_to_the_room(pair):
    host, guest = pair
    guest.get_by_label("Message").fill("One mome")
    add_bots(host, ["easy"])
    expect(guest.locator("[data-member]")).to_have_count(3)
    guest.keyboard.type("nt")
    expect(guest.get_by_label("Message")).to_have_value("One moment")


def test_a_new_name_reaches_the_room_and_a_blank_one_is_refused(pair):
    host, guest = pair
    guest.get_by_role("button", name="Change your name").click()
    menu = guest.get_by_role("dialog")
    menu.get_by_label("Your name").fill("  ")
    guest.keyboard.press("Enter")
    expect(menu.get_by_role("alert")).not_to_be_empty()
    assert "400" in guest.errors.pop()
    menu.get_by_label("Your name").fill("Zoë 李明")
    guest.keyboard.press("Enter")
    expect(host.locator('[data-member="Zoë 李明"]')).to_be_visible()
    expect(host.locator("[data-member]")).to_have_count(2)


def test_a_kicked_player_may_return_and_a_banned_one_may_not(pair):
    host, guest = pair
    open_menu(host, guest).get_by_role("button", name="Kick").click()
    expect(guest.locator(".farewell h1")).to_have_text("You were removed")
    join_room(guest, host.url)
    open_menu(host, guest).get_by_role("button", name="Ban").click()
    expect(guest.locator(".farewell h1")).to_have_text("You were removed")
    guest.reload()
    expect(guest.locator(".farewell")).to_contain_text("banned")
    assert serious_violations(guest) == []


def test_a_new_host_can_lock_the_room(pair, visit):
    host, guest = pair
    open_menu(host, guest).get_by_role("button", name="Make host").click()
    guest.get_by_role("switch", name="Lock").click()
    expect(host.get_by_role("button", name="Start now")).to_have_count(0)
    add_bots(guest, ["easy"])
    stranger = visit()
    stranger.goto(host.url)
    expect(stranger.locator(".farewell h1")).to_have_text("This room is locked")


def test_a_room_appears_on_an_open_home_page_once_it_is_listed(desktop, phone):
    code = open_room(desktop, "slide").split("/")[-2]
    phone.goto("/")
    entry = phone.locator(f'a[href="/r/{code}/"]')
    expect(entry).to_have_count(0)
    desktop.get_by_role("switch", name="List on the home page").click()
    entry.click()
    expect(desktop.locator("[data-member]")).to_have_count(2)


def test_a_quick_match_offers_bots_to_someone_left_alone(start_site, visit):
    page = visit("phone", site=start_site(limits={"quick_wait_millis": 500}))
    page.clock.install()
    mirror = watch(page)
    page.goto("/")
    page.locator('[data-game="slide"]').get_by_role("button", name="Quick match").click()
    expect(page.locator("[data-status]")).to_have_text("Looking for players…")
    page.clock.fast_forward(10_000)
    assert serious_violations(page) == []
    page.get_by_role("button", name="Add easy bot").click()
    wait_for_clock(page)
    assert until(page, lambda: [seat["bot"] for seat in mirror.sync["seats"]]) == [None, "easy"]


def test_two_who_ask_for_a_quick_match_play_each_other(desktop, phone):
    mirror = watch(desktop)
    for page in (desktop, phone):
        page.goto("/")
        page.locator('[data-game="slide"]').get_by_role("button", name="Quick match").click()
    for page in (desktop, phone):
        wait_for_clock(page)
    expect(phone.locator("[data-rival]:visible")).to_have_attribute("data-rival", own_name(mirror))


SIGN_IN_AN_ADMIN = """
from django.test import Client
from games.players.models import Player
client = Client()
client.force_login(Player.objects.create(username="Room keeper", is_staff=True, is_superuser=True))
print(client.session.session_key)
"""


def test_an_admin_closes_a_live_room(site, desktop, phone):
    code = open_room(phone, "slide").split("/")[-2]
    session = site.shell(SIGN_IN_AN_ADMIN).strip()
    desktop.context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
    desktop.goto("/admin/")
    desktop.get_by_role("link", name="Live rooms").click()
    card = desktop.get_by_role("listitem").filter(has_text=code)
    with desktop.expect_popup() as watching:
        card.get_by_role("link", name="Watch").click()
    expect(watching.value.locator("[data-member]")).to_have_count(1)
    assert serious_violations(desktop) == []
    card.get_by_role("button", name="Close room").click()
    expect(phone.locator(".farewell h1")).to_have_text("This room has closed")
