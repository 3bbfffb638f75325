"""Friends, and who a seat belongs to."""

from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.community.people import sign_in, sign_up
from tests.browser.rooms import open_room
from tests.browser.watch import until, watch


def test_friends_see_each_other_online_and_meet_in_a_room(desktop, phone):
    host, friend = sign_up(desktop), sign_up(phone)
    desktop.goto("/friends/")
    desktop.get_by_label("Add a friend by name").fill(friend.upper())
    desktop.get_by_role("button", name="Add", exact=True).click()
    expect(phone.locator("[data-player-chip]")).to_contain_text("1 new")
    phone.goto("/friends/")
    phone.get_by_role("button", name="Accept").click()
    expect(phone.locator(".people")).to_contain_text("Online")

    address = open_room(desktop, "slide")
    desktop.get_by_role("button", name="Invite friends").click()
    desktop.locator("#invite-friends").get_by_role("button", name="Invite", exact=True).click()
    expect(phone.locator(".invitation")).to_contain_text(f"{host} invites you")
    assert serious_violations(desktop) == serious_violations(phone) == []
    phone.locator(".invitation").get_by_role("link", name="Join").click()
    expect(phone).to_have_url(address)
    expect(desktop.locator("[data-member]")).to_have_count(2)


def test_a_guest_who_signs_in_keeps_their_seat_and_loses_it_on_signing_out(desktop, phone):
    name = sign_up(phone)
    room = watch(desktop)
    open_room(desktop, "slide")
    other_tab = desktop.context.new_page()
    sign_in(other_tab, name)
    until(desktop, lambda: [member["name"] for member in room.room["members"]] == [name])
    assert room.room["members"][0]["seated"]

    other_tab.locator("[data-player-chip]").click()
    other_tab.get_by_role("button", name="Sign out").click()
    expect(desktop.get_by_text("You have been signed out")).to_be_visible()
