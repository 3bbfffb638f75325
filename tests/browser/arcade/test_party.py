from collections import Counter
from itertools import cycle

from playwright.sync_api import expect

from games.rules.registry import all_games
from tests.browser.accessibility import serious_violations
from tests.browser.referee import RefereedSite
from tests.browser.rooms import (
    KEYS_THAT_MOVE,
    add_bots,
    get_ready,
    join_room,
    own_name,
    wait_for_clock,
)
from tests.browser.watch import until, watch

# Rounds start when everyone is ready and end when the test says, so a slow machine misses none.
LIMITS = {"party_break_millis": 600_000}
CHEAP_TO_DRAW = {"reduced_motion": "reduce", "device_scale_factor": 0.5}


def points_earned(screen):
    """Worked out here from the places: 16, 14, 12 and so on, with ties sharing."""
    places = screen.outcome["places"]
    return {
        seat["name"]: sum(18 - 2 * (place + tied) for tied in range(places.count(place)))
        // places.count(place)
        for seat, place in zip(screen.sync["seats"], places, strict=True)
    }


def make_a_move(page, mirror):
    keys = cycle(KEYS_THAT_MOVE)
    until(page, lambda: page.keyboard.press(next(keys)) or mirror.applied or mirror.outcome)
    assert mirror.applied, f"The round of {mirror.sync['game']} ended before any key moved"


def test_a_party_survives_a_reload_a_late_arrival_and_its_host_leaving(start_site, visit):
    site = start_site(limits=LIMITS, kind=RefereedSite)
    host, friend, latecomer = (visit("phone", site, **CHEAP_TO_DRAW) for _ in range(3))
    television = visit("desktop", site, viewport={"width": 960, "height": 540})
    mirrors = {page: watch(page) for page in (television, host, friend, latecomer)}
    screen, _, friends, latecomers = mirrors.values()
    host.goto("/")
    host.get_by_role("button", name="Start a party").click()
    expect(host.locator(".rounds li")).to_have_count(len(all_games()))
    address = host.url
    television.goto(f"{address}screen/")
    join_room(friend, address)
    add_bots(host, ["hard"])
    expect(television.locator("[data-member]")).to_have_count(3)
    assert serious_violations(television) == []

    points, present = Counter(), [host, friend]

    def play_round(game, players, meanwhile=lambda: None):
        for page in present:
            get_ready(page)
        until(television, lambda: screen.sync and screen.sync["game"] == game)
        assert len(screen.sync["seats"]) == players
        until(friend, lambda: friends.sync and friends.sync["game"] == game and friends.running)
        meanwhile()
        make_a_move(friend, friends)
        if game != "bomber":
            until(television, lambda: any(view["score"] for view in screen.views))
        site.call_time()
        until(television, lambda: screen.outcome)
        for page in present:
            until(page, lambda page=page: mirrors[page].outcome == screen.outcome)
        points.update(points_earned(screen))
        expect(television.locator('[data-standings="party"]')).to_be_visible()

    def arrive():
        make_a_move(friend, friends)
        latecomer.goto(address)
        until(latecomer, lambda: latecomers.sync)
        assert latecomers.seat is None
        present.append(latecomer)

    def reload():
        before = friends.sync
        friend.reload()
        wait_for_clock(friend)
        assert friends.sync is not before
        assert (friends.sync["match"], friends.seat) == (before["match"], before["seat"])

    play_round("tower", 3)
    play_round("slide", 3, meanwhile=reload)
    play_round("puzzle", 3, meanwhile=arrive)
    host.get_by_role("button", name="Lobby").click()
    expect(host.get_by_role("button", name="Call off the party")).to_be_visible()
    expect(host.get_by_role("group", name="Game")).to_be_hidden()
    host.get_by_role("button", name="Leave").click()
    host.wait_for_url(f"{site.url}/")
    present.remove(host)
    heirs = friends.welcome["you"], latecomers.welcome["you"]
    until(television, lambda: screen.room["host"] in heirs)
    play_round("merge", 3)
    play_round("bomber", 3)

    assert len(points) == 4
    assert {own_name(friends), own_name(latecomers)} < set(points)
    places = {
        name: 1 + sum(other > own for other in points.values()) for name, own in points.items()
    }
    for page in (television, friend, latecomer):
        podium = page.locator("[data-podium]:visible")
        expect(podium).to_be_visible()
        for step in (1, 2, 3):
            shown = podium.locator(f'[data-place="{step}"] bdi').all_inner_texts()
            assert sorted(shown) == sorted(name for name in places if places[name] == step)
        for name, total in points.items():
            row = page.locator('[data-standings="party"]:visible tr', has_text=name)
            expect(row.locator("td").last).to_have_text(str(total))
        assert serious_violations(page) == []

    heir = friend if screen.room["host"] == friends.welcome["you"] else latecomer
    heir.get_by_role("button", name="Another party").click()
    expect(television.get_by_text("Round 1 of 5")).to_be_visible()
    expect(television.locator("[data-podium]")).to_be_hidden()
