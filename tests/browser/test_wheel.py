"""The wheel, as someone who has neither the checkout nor Node meets it."""

import os
import shutil
import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from games.rules.registry import all_games
from tests.browser.players import slide
from tests.browser.rooms import wait_for_clock
from tests.browser.watch import watch
from tests.services import ROOT, Site

pytestmark = pytest.mark.slow

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Installed(Site):
    """`blockyard serve` for a new user, from a folder whose files share its packages' names."""

    def __init__(self, environment):
        super().__init__()
        self.program, self.home = environment / "bin" / "blockyard", self.folder / "home"
        self.elsewhere = self.folder / "elsewhere"
        self.elsewhere.mkdir()
        for name in ("config.py", "games.py"):
            (self.elsewhere / name).write_text("raise SystemExit('The wrong one')")

    def start(self):
        env = {"HOME": str(self.home), "PATH": str(self.program.parent)}
        command = [self.program, "serve", "--port", self.port]
        return self.launch(command, cwd=self.elsewhere, env=env)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """What a fresh clone would hold."""
    folder = tmp_path_factory.mktemp("source")
    for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0")[:-1]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, source)
    (built,) = folder.iterdir()
    return built


@pytest.mark.timeout(600)
def test_the_wheel_holds_the_product_and_nothing_else(wheel, source):
    names = set(ZipFile(wheel).namelist())
    packages = {name.partition("/")[0] for name in names if ".dist-info/" not in name}
    assert packages == {"config", "frontend", "games", "leaderboard"}
    files = (path for package in packages for path in (source / package).rglob("*.*"))
    left_out = {path.relative_to(source).as_posix() for path in files} - names
    assert {tuple(name.split("/")[:2]) for name in left_out} == {
        ("frontend", "bundling"),
        ("frontend", "client"),
    }
    assert any(name.endswith("/pyodide.asm.wasm") for name in names)
    assert not (source / "node_modules").exists()


@pytest.mark.timeout(600)
def test_the_wheel_installs_outside_the_checkout_and_plays_a_game(wheel, tmp_path, visit):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path)
    pinned = ["--constraint", ROOT / "requirements.txt"]
    run(*PIP, "--python", tmp_path, "install", "--no-compile", *pinned, wheel)

    with Installed(tmp_path) as site:
        page = visit("phone", site=site)
        mirror = watch(page)
        page.goto("/")
        expect(page.locator("[data-game]")).to_have_count(len(all_games()))
        page.goto("/play/slide/")
        slide.win_level(page, mirror)
        expect(page.get_by_role("link", name="New best! #1")).to_be_visible()
        page.goto("/offline/slide/")
        wait_for_clock(page)
        page.close()

        assert len(list(site.home.glob("**/blockyard/blockyard.sqlite3"))) == 1
        assert len(list(site.elsewhere.iterdir())) == 2
        assert "Traceback" not in site.log(), site.log()


def test_a_build_without_node_says_what_it_needs(source, tmp_path):
    no_node = os.environ | {"PATH": str(tmp_path)}
    build = [*PIP, "wheel", "--no-deps", "--wheel-dir", tmp_path, source]
    done = subprocess.run(build, env=no_node, capture_output=True, text=True)
    assert done.returncode == 1
    assert "needs Node.js 20 or later" in done.stderr
