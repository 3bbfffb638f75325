"""The handler that draws pages, against the parts of Django's own that it keeps."""

import asyncio
import gc
import threading
import weakref

import pytest
from django.http import HttpResponse
from django.urls import path

from config.pages import PAGES_AT_ONCE, Pages
from tests.services import ROOT, wait_for

pytestmark = pytest.mark.urls(__name__)
LOGO = "/static/logo.svg"
requests_seen, released = [], threading.Event()


def echo(request):
    requests_seen.append(weakref.ref(request))
    response = HttpResponse(request.body)
    response.set_cookie("thread", threading.get_ident())
    return response


echo.csrf_exempt = True
urlpatterns = [path("echo", echo), path("stuck", lambda _: HttpResponse(released.wait(60)))]


async def ask(pages, address, parts=(b"",), headers=()):
    """Returns the status, the headers and the body."""
    scope = {"type": "http", "method": "POST" if any(parts) else "GET", "path": address}
    scope["headers"] = [(b"host", b"localhost"), *headers]
    coming, sent = asyncio.Queue(), asyncio.Queue()
    for left, part in zip(range(len(parts) - 1, -1, -1), parts, strict=True):
        coming.put_nowait({"type": "http.request", "body": part, "more_body": left > 0})
    await pages(scope, coming.get, sent.put)
    head, *rest = (sent.get_nowait() for _ in range(sent.qsize()))
    return head["status"], dict(head["headers"]), b"".join(each["body"] for each in rest)


@pytest.fixture(scope="module")
def pages():
    return Pages()


def test_a_body_in_parts_arrives_whole_and_threads_are_used_again(pages):
    answers = [asyncio.run(ask(pages, "/echo", [b"a", b"b" * 100_000])) for _ in range(20)]
    assert {(status, body) for status, _, body in answers} == {(200, b"a" + b"b" * 100_000)}
    assert len({headers[b"Set-Cookie"] for _, headers, _ in answers}) <= PAGES_AT_ONCE


def test_a_file_keeps_its_own_headers(pages):
    status, headers, body = asyncio.run(ask(pages, LOGO))
    assert (status, headers[b"Content-Type"]) == (200, b"image/svg+xml")
    assert body == (ROOT / "frontend/static/logo.svg").read_bytes()
    status, headers, body = asyncio.run(
        ask(pages, LOGO, headers=[(b"if-none-match", headers[b"ETag"])])
    )
    assert (status, b"Content-Type" in headers, body) == (304, False, b"")


def test_files_are_served_while_every_page_is_stuck(pages):
    async def scenario():
        stuck = asyncio.gather(*(ask(pages, "/stuck") for _ in range(PAGES_AT_ONCE + 1)))
        await asyncio.sleep(0)
        status, _, _ = await ask(pages, LOGO)
        released.set()
        return status, {body for _, _, body in await stuck}

    assert asyncio.run(scenario()) == (200, {b"True"})


def test_a_request_is_freed_without_the_garbage_collector(pages):
    gc.disable()
    try:
        asyncio.run(ask(pages, "/echo"))
        wait_for(lambda: requests_seen[-1]() is None, 10, "the request to be freed")
    finally:
        gc.enable()
