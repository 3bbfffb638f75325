"""Live boards, ghosts and the daily challenge."""

import time

from playwright.sync_api import expect

from tests.browser.community.people import fresh_name, open_run, sign_up
from tests.browser.players import slide
from tests.browser.watch import until, watch

DAY_SECONDS = 24 * 60 * 60


def keep_clear_of_midnight():
    """The site runs on the real clock, and its challenge changes at midnight UTC."""
    if (left := -time.time() % DAY_SECONDS) < 60:
        time.sleep(left)


def dealt(page, mirror):
    view = until(page, lambda: mirror.sync)["views"][0]
    return view["rink"], view["upcoming"]


def solve_one_and_restart(page, mirror):
    """Restarting ends a sprint with its score so far, which spares waiting for its clock."""
    slide.win_level(page, mirror)
    first = mirror.sync["match"]
    page.keyboard.press("p")
    page.get_by_role("dialog").get_by_role("button", name="Restart").click()
    until(page, lambda: mirror.sync["match"] != first)


def test_an_open_board_gains_a_new_score_and_then_its_new_name(desktop, phone):
    desktop.goto("/leaderboard/slide/?mode=level&size=100")
    mirror = open_run(phone, "slide", "level")
    slide.win_level(phone, mirror)
    expect(desktop.locator("[data-standings]")).to_contain_text(mirror.sync["seats"][0]["name"])
    phone.goto("/accounts/")
    phone.get_by_role("main").get_by_label("Your name").fill(name := fresh_name())
    phone.get_by_role("main").get_by_role("button", name="Save").click()
    expect(desktop.locator(".standings")).to_contain_text(name)


def test_a_friend_plays_a_shared_runs_seed_beside_its_ghost(desktop, phone):
    mine = open_run(desktop, "slide")
    levels = dealt(desktop, mine)
    solve_one_and_restart(desktop, mine)
    desktop.goto("/leaderboard/slide/")
    desktop.locator(".standings .you").get_by_role("link", name="Watch the replay").click()
    desktop.get_by_role("button", name="Beat this").click()
    link = desktop.get_by_label("Send them this link").input_value()

    theirs = watch(phone)
    phone.goto(link)
    phone.get_by_role("link", name="Take the challenge").click()
    assert dealt(phone, theirs) == levels
    expect(phone.locator('[data-rival="Ghost"]')).to_contain_text("1")
    assert "stays off the boards" in theirs.clock["unranked"]


def test_accounts_across_the_world_get_one_attempt_at_the_same_daily_challenge(visit):
    def start(page, button):
        mirror = watch(page)
        page.goto("/daily/slide/")
        page.get_by_role("link", name=button).click()
        return mirror

    keep_clear_of_midnight()
    east = visit("phone", timezone_id="Pacific/Tongatapu")
    west = visit("phone", timezone_id="Etc/GMT+8")
    practice = dealt(west, start(west, "Practise"))
    sign_up(west)
    name = sign_up(east)
    challenge = dealt(west, start(west, "Start my attempt"))
    mirror = start(east, "Start my attempt")
    assert dealt(east, mirror) == challenge != practice
    first = mirror.sync
    east.reload()
    until(east, lambda: mirror.sync is not first)
    assert dealt(east, mirror) == challenge
    east.get_by_role("button", name="Resume").click()

    solve_one_and_restart(east, mirror)
    assert "practice" in mirror.clock["unranked"]
    assert dealt(east, mirror) != challenge
    east.goto("/daily/slide/")
    expect(east.locator(".standings .you")).to_contain_text(name)
    expect(east.get_by_role("link", name="Watch the replay")).to_have_count(0)
