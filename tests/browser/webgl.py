"""Counts what a page asks of WebGL."""

from pathlib import Path

from tests.browser.watch import watch

# True once twenty display frames in a row have drawn nothing, and false if that never comes.
COMES_TO_REST = """async () => {
  const deadline = performance.now() + 40_000;
  for (let quiet = 0; quiet < 20; ) {
    if (performance.now() > deadline) return false;
    const before = webglProbe.draws;
    await new Promise(requestAnimationFrame);
    quiet = before > 0 && webglProbe.draws === before ? quiet + 1 : 0;
  }
  return true;
}"""


def probe_webgl(page, script=""):
    """Call it before the page loads."""
    page.add_init_script(Path(__file__).with_name("webgl_probe.js").read_text() + script)


def watch_coarsely(page):
    """`watch`, on a page whose canvases have few pixels: in software, each frame holds up input."""
    page.add_init_script("window.devicePixelRatio = 0.3")
    return watch(page)


def comes_to_rest(page):
    return page.evaluate(COMES_TO_REST)


def assert_game_spared_the_gpu(page):
    """For the end of a whole game, so that its fullest board and its finale both count."""
    assert comes_to_rest(page), "A finished board keeps drawing."
    assert 0 < page.evaluate("webglProbe.busiestFrame") < 30
