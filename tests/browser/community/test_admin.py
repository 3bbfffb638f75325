"""Django's own admin pages, in the site's look, on a phone and a desktop."""

from playwright.sync_api import expect

from tests.browser.accessibility import faults_of
from tests.browser.community.people import sign_up

PAGES = [
    "/admin/frontend/liveroom/",
    "/admin/leaderboard/heldrun/",
    "/admin/leaderboard/scorereport/",
    "/admin/leaderboard/scorereport/1/change/",
    "/admin/players/playerreport/",
    "/admin/players/houserules/",
    "/admin/players/player/add/",
    "/admin/players/player/1/change/",
    "/admin/players/player/2/delete/",
    "/admin/auth/group/add/",
]


def test_a_moderator_does_the_rounds_on_accessible_pages(start_site, visit):
    site = start_site()
    page = visit("desktop", site)
    site.call("tests.browser.community.crowd", "gather_round", sign_up(page))

    def look():
        assert faults_of(page) == [], page.url

    for address in PAGES:
        assert page.goto(address).ok
        look()

    page.goto("/admin/")
    held = page.get_by_role("link", name="Runs held for review")
    expect(held).to_contain_text("1 waiting")
    held.click()
    page.wait_for_url("**/heldrun/")
    page.get_by_label("Select all objects").check()
    expect(page.get_by_text("1 of 1 selected")).to_be_visible()
    page.get_by_label("Action:").select_option("approve")
    page.get_by_role("button", name="Go").click()
    expect(page.get_by_text("There are no runs held for review.")).to_be_visible()

    page.goto("/admin/players/player/")
    look()
    page.get_by_role("link", name="李明", exact=True).click()
    page.wait_for_url("**/change/")
    page.get_by_label("Level editors").check()
    page.get_by_role("button", name="Save and continue editing").click()
    expect(page.get_by_role("status")).to_contain_text("was changed")
    page.get_by_role("link", name="History").click()
    page.wait_for_url("**/history/")
    expect(page.get_by_role("cell", name="Changed Groups.")).to_be_visible()
    look()

    page.goto("/admin/")
    expect(held).not_to_contain_text("waiting")
    expect(page.get_by_role("region", name="Your recent changes")).to_contain_text("Approved")
    look()
