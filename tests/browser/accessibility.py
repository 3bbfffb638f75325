"""Runs axe on a page as it stands."""

from tests.services import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
# Colours in the middle of a transition are not the ones that a reader gets.
SETTLE = """() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
  .map((each) => each.finished))"""


def serious_violations(page):
    page.evaluate(AXE.read_text())
    page.evaluate(SETTLE)
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in page.evaluate("axe.run({ preload: false })")["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


def faults_of(page):
    """What axe finds on a desktop, which shows every part of a page, and any sideways scrolling."""
    faults = []
    for width, height in [(360, 640), (1280, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append(f"It scrolls sideways at {width} px")
    return faults + serious_violations(page)


def listen(page):
    """Returns a function that gives all that the page has told screen readers since this call."""
    heard = page.evaluate_handle("""() => {
      const heard = [];
      new MutationObserver((changes) => {
        for (const change of changes) heard.push(change.addedNodes[0].textContent);
      }).observe(document.querySelector("[data-announcer][aria-live]"), { childList: true });
      return heard;
    }""")
    return heard.json_value
