import os
import shutil
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.proxy import Proxy

PATIENCE_MILLIS = 45_000
DEVICES = {
    "desktop": {"viewport": {"width": 1280, "height": 800}},
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

expect.set_options(timeout=PATIENCE_MILLIS)


def launch_chromium(playwright):
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    return playwright.chromium.launch(
        executable_path=chromium, args=[*QUIET, "--enable-unsafe-swiftshader"]
    )


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def visit(browser, request):
    """Opens a new visitor's page. A test that expects console errors clears `page.errors`."""
    pages = []

    def open_page(device="desktop", site=None, **options):
        base_url = (site or request.getfixturevalue("site")).url
        context = browser.new_context(**{"base_url": base_url, **DEVICES[device], **options})
        context.set_default_timeout(PATIENCE_MILLIS)
        page = context.new_page()
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(f"{error}\n{error.stack}"))
        page.on("console", lambda line: line.type == "error" and page.errors.append(line.text))
        pages.append(page)
        return page

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert not errors


@pytest.fixture
def start_site(start_site, request):
    """Pages must close before their site does, or they would log its going as an error."""

    def start(**options):
        started = start_site(**options)
        browser = request.getfixturevalue("browser")
        request.addfinalizer(lambda: [context.close() for context in browser.contexts])
        return started

    return start


@pytest.fixture
def desktop(visit):
    return visit("desktop")


@pytest.fixture
def phone(visit):
    return visit("phone")


@pytest.fixture
def proxy(site, browser):
    """Makes a `Proxy` in front of the site."""
    with ExitStack() as stack:
        yield lambda *delays: stack.enter_context(closing(Proxy(site.port, *delays)))
        for context in browser.contexts:
            context.close()


@pytest.fixture
def laggy(proxy):
    return lambda round_trip, jitter=0: proxy(round_trip, jitter).url
