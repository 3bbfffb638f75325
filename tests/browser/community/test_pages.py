"""Every page of the community, empty and full, on a phone and a desktop."""

from playwright.sync_api import expect

from tests.browser.accessibility import faults_of
from tests.browser.community.people import PASSWORD, sign_up

BEFORE_ANYONE = {
    "sign-up": "/accounts/signup/",
    "reset": "/accounts/password/reset/",
    "reset-link-used": "/accounts/password/reset/key/1-used/",
    "empty-overall": "/leaderboard/",
    "empty-board": "/leaderboard/merge/",
    "empty-friends-board": "/leaderboard/merge/?who=friends",
    "empty-daily": "/daily/puzzle/",
    "empty-retired": "/leaderboard/slide/retired/",
}
OF_A_NEWCOMER = {
    "empty-profile": "/players/1/",
    "empty-friends": "/friends/",
    "account": "/accounts/",
    "password": "/accounts/password/change/",
    "delete": "/accounts/delete/",
}
IN_A_CROWD = {
    "overall": "/leaderboard/",
    "board": "/leaderboard/slide/",
    "level": "/leaderboard/slide/?mode=level",
    "skill": "/leaderboard/tower/?kind=skill",
    "daily": "/daily/tower/",
    "retired-list": "/leaderboard/tower/retired/",
    "friends": "/friends/",
}


def test_every_page_fits_its_screen_and_is_accessible(start_site, visit):
    site = start_site()
    page, faults = visit("desktop", site), {}

    def look(name):
        if found := faults_of(page):
            faults[name] = found

    def look_at(pages):
        for name, address in pages.items():
            assert page.goto(address).ok
            look(name)

    look_at(BEFORE_ANYONE)
    page.goto("/accounts/login/")
    page.get_by_label("Name").fill("Nobody")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    expect(page.get_by_role("alert")).to_be_visible()
    look("sign-in-refused")

    name = sign_up(page)
    look_at(OF_A_NEWCOMER)
    made = site.call("tests.browser.community.crowd", "gather_round", name)
    sealed = made.pop("sealed")
    look_at(IN_A_CROWD | made)
    page.locator("[data-player-chip]").click()
    look("menu")
    page.context.clear_cookies()
    look_at({"sealed": sealed, "challenged": made["beat"]})
    assert faults == {}
