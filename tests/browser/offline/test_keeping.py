import re
import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import serious_violations
from tests.browser.offline.device import kept_paths, make_available, panel_in, watch_device
from tests.browser.players import slide
from tests.browser.rooms import wait_for_clock
from tests.browser.watch import until
from tests.services import ROOT, Site

NOTE_PROGRESS = """() => {
  window.shown = [];
  const note = () => shown.push(document.querySelector("progress")?.value);
  const changes = { subtree: true, attributes: true };
  new MutationObserver(note).observe(document.querySelector("[data-size]"), changes);
}"""
EVERYTHING_KEPT = """async () => {
  const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const responses = (await Promise.all(opened.map((cache) => cache.matchAll()))).flat();
  const pages = responses.filter((each) => each.headers.get("content-type").includes("html"));
  return (await Promise.all(pages.map((page) => page.text()))).join();
}"""


class Release(Site):
    """A site that runs from a copy of the code, which a test can upgrade."""

    def __init__(self):
        super().__init__()
        self.code = self.folder / "code"
        for package in ("config", "frontend", "games", "leaderboard"):
            shutil.copytree(ROOT / package, self.code / package)
        shutil.copy(ROOT / "manage.py", self.code)

    def start(self):
        command = [sys.executable, "manage.py", "serve", "--port", self.port]
        return self.launch(command, cwd=self.code, env=self.env)

    def edit(self, path, pattern, new):
        changed, count = re.subn(pattern, new, (self.code / path).read_text(), count=1)
        assert count == 1
        (self.code / path).write_text(changed)


def test_the_site_installs_as_an_app_and_online_play_fetches_no_python(phone):
    fetched = []
    phone.context.on("request", lambda request: fetched.append(request.url))
    phone.goto("/")
    expect(panel_in(phone, "absent")).to_be_visible()
    devtools = phone.context.new_cdp_session(phone)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}

    phone.goto("/play/slide/")
    wait_for_clock(phone)
    assert [url for url in fetched if re.search("python|pyodide|worker|/offline/", url)] == []
    assert phone.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_one_tap_shows_size_and_progress_and_keeps_nothing_of_who_is_signed_in(phone):
    phone.goto("/accounts/signup/")
    phone.locator('main [name="username"]').fill("Keepsake")
    for field in phone.locator('main [type="password"]').all():
        field.fill("a long quiet evening")
    phone.locator('main [type="password"]').last.press("Enter")
    phone.wait_for_url(lambda url: "signup" not in url)
    phone.goto("/")
    expect(phone.locator(".site-player")).to_contain_text("Keepsake")
    expect(panel_in(phone, "absent")).to_contain_text(re.compile(r"offline \(1\d\.\d MB\)"))
    phone.evaluate(NOTE_PROGRESS)
    make_available(phone)
    shown = [value for value in phone.evaluate("shown") if value is not None]
    assert shown == sorted(shown)
    assert any(0 < value < 1 for value in shown)
    assert serious_violations(phone) == []

    kept = kept_paths(phone)
    for address in ("/", "/leaderboard/", "/offline/"):
        phone.goto(address)
    assert kept_paths(phone) == kept
    assert all(path.startswith(("/static/", "/offline/")) for path in kept)
    pages = phone.evaluate(EVERYTHING_KEPT)
    assert "Offline games" in pages
    assert not re.search("Keepsake|csrf|/ws/", pages)

    phone.context.set_offline(True)
    phone.goto("/leaderboard/")
    expect(phone.get_by_text("The arcade is out of reach")).to_be_visible()
    assert "Keepsake" not in phone.content()
    phone.context.set_offline(False)
    expect(phone.locator(".site-player")).to_contain_text("Keepsake")

    phone.goto("/")
    phone.get_by_role("button", name="Remove").tap()
    expect(panel_in(phone, "absent")).to_be_visible()
    assert kept_paths(phone) == []
    make_available(phone)
    assert sorted(kept_paths(phone)) == sorted(kept)
    phone.reload()
    expect(panel_in(phone, "ready")).to_be_visible()


def test_plain_http_on_a_lan_says_why_not(phone, site):
    def to_the_site(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(lan, site.url)))

    lan = "http://arcade.local"
    phone.route(f"{lan}/**", to_the_site)
    phone.goto(f"{lan}/")
    expect(panel_in(phone, "insecure")).to_contain_text("only over HTTPS")
    expect(panel_in(phone, "insecure").get_by_role("button")).to_have_count(0)
    phone.unroute_all(behavior="ignoreErrors")
    phone.errors.clear()  # Chromium remarks on each header that plain HTTP voids.


@pytest.mark.slow
def test_a_broken_download_resumes_and_an_upgrade_arrives_whole(visit):
    with Release() as site:
        page = visit("phone", site=site)
        mirror = watch_device(page)
        page.goto("/offline/")
        page.request.get("/service-worker.js")
        # The server has listed this file, and now sends another, as in a rolling upgrade.
        site.edit("frontend/static/app-manifest.json", "games", "gamez")
        page.get_by_role("button", name="Make available offline").tap()
        expect(panel_in(page, "network")).to_be_visible()
        site.edit("frontend/static/app-manifest.json", "gamez", "games")
        page.get_by_role("button", name="Try again").tap()
        expect(panel_in(page, "ready")).to_be_visible()
        before = kept_paths(page)

        page.goto("/offline/slide/")
        wait_for_clock(page)
        slide.press(page, slide.moves_that_win(mirror.view)[:1])
        until(page, lambda: mirror.applied == 1)
        old = mirror.sync

        site.stop()
        site.edit("games/rules/slide/game.py", r"version = \d+", "version = 999")
        site.edit("games/rules/slide/levels/1-classic.json", old["level"]["name"], "Upgraded")
        # Pyodide has not changed, so the upgrade must not need it again.
        for large in site.code.glob("frontend/static/client/assets/python-*/*.br"):
            large.write_bytes(b"")
        site.start()

        menu = page.context.new_page()
        menu.goto("/offline/")
        expect(menu.locator('[data-game="slide"] li').first).to_contain_text("Upgraded")
        site.stop()
        slide.press(page, slide.moves_that_win(mirror.view)[:1])
        until(page, lambda: mirror.applied == 2)

        page.reload()
        expect(page.locator(".bar-detail")).to_have_text("Upgraded")
        assert mirror.sync["match"] != old["match"]
        assert mirror.sync["applied"] == 0
        page.goto("/offline/")
        menu.reload()
        until(page, lambda: len(kept_paths(page)) == len(before))
        (replaced,) = set(before) - set(kept_paths(page))
        assert replaced.startswith("/offline/rules-")
