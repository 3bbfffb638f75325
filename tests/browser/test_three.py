"""What every game on the Three.js stage owes a phone's GPU."""

from pathlib import Path

import pytest

from tests.browser.watch import until, watch
from tests.browser.webgl import comes_to_rest, probe_webgl
from tests.conftest import site_on_redis

CLIENTS = Path(__file__).parents[2] / "frontend" / "client" / "games"
GAMES = sorted(
    {path.parent.name for path in CLIENTS.glob("*/*.ts") if "three/stage" in path.read_text()}
)

# A WebGL canvas can be read only in the frame that drew it.
KEEP_PICTURES = """webglProbe.onDrawn = () => {
  const copy = new OffscreenCanvas(32, 32).getContext("2d");
  copy.drawImage([...webglProbe.contexts][0].canvas, 0, 0, 32, 32);
  webglProbe.picture = [...copy.getImageData(0, 0, 32, 32).data];
};"""

LOSE_AND_RESTORE = """async () => {
  const [context] = webglProbe.contexts;
  const control = context.getExtension("WEBGL_lose_context");
  const event = (name) => new Promise((done) => context.canvas.addEventListener(name, done));
  control.loseContext();
  await event("webglcontextlost");
  // The browser allows a restore only once every listener has heard of the loss.
  await new Promise(requestAnimationFrame);
  webglProbe.picture = null;
  control.restoreContext();
  await event("webglcontextrestored");
}"""

# Timers fire in order, so this one comes after the stage's own, which compiles the other shaders.
AFTER_WARM_UP = "new Promise((done) => setTimeout(done, 1000))"

PAGE_BYTES = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .reduce((bytes, entry) => bytes + entry.encodedBodySize, 0)"""

pytestmark = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module")
def site():
    """One that lets a player restart as fast as a test can."""
    with site_on_redis(limits={"commands_per_second": 60}) as running:
        yield running


@pytest.fixture
def page(visit):
    """Small, because WebGL in software costs by the pixel and nothing counted here does."""
    return visit("phone", viewport={"width": 240, "height": 420})


def open_game(page, game, *, script=""):
    probe_webgl(page, script)
    mirror = watch(page)
    page.goto(f"/play/{game}/")
    assert comes_to_rest(page), "An untouched board keeps drawing."
    return mirror


def restart(page, mirror):
    match, draws = mirror.sync["match"], page.evaluate("webglProbe.draws")
    page.locator(".bar [aria-label='Start again']").dispatch_event("click")
    until(page, lambda: mirror.sync["match"] != match and page.evaluate("webglProbe.draws") > draws)


def test_the_picture_comes_back_after_a_lost_context(page, game):
    open_game(page, game, script=KEEP_PICTURES)
    picture = page.evaluate("webglProbe.picture")
    assert len(set(picture)) > 20, "The board is blank."

    page.evaluate(LOSE_AND_RESTORE)
    assert comes_to_rest(page)
    assert page.evaluate("webglProbe.picture") == picture


def test_fifty_restarts_leave_no_more_objects_on_the_gpu(page, game):
    mirror = open_game(page, game)
    restart(page, mirror)
    assert comes_to_rest(page)
    page.evaluate(AFTER_WARM_UP)
    objects = page.evaluate("webglProbe.objects")
    for _ in range(50):
        restart(page, mirror)
    assert comes_to_rest(page)
    assert 0 < page.evaluate("webglProbe.objects") <= objects
    assert page.evaluate("webglProbe.contexts.size") == 1


def test_a_dense_screen_gets_two_pixels_to_a_point_from_a_page_under_220_kb(visit, game):
    page = visit("phone", device_scale_factor=3)
    open_game(page, game)
    canvas = "[...webglProbe.contexts][0].canvas"
    assert page.evaluate(f"{canvas}.width / {canvas}.clientWidth") == pytest.approx(2, abs=0.01)
    assert 100_000 < page.evaluate(PAGE_BYTES) < 220_000
