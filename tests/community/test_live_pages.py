import asyncio
import json

from asgiref.testing import ApplicationCommunicator

from frontend import news, sockets
from games.rooms.protocol import Close


async def open_page(pages):
    scope = {"query_string": b"board=b&period=all", "headers": [], "client": ["127.0.0.1", 0]}
    page = ApplicationCommunicator(pages, scope)
    await page.send_input({"type": "websocket.connect"})
    assert (await page.receive_output(30))["type"] == "websocket.accept"
    return page


async def next_version(page):
    return json.loads((await page.receive_output(30))["text"])["version"]


def with_pages(monkeypatch, version, scene):
    def gather(interests):
        return dict.fromkeys(interests, news.News(version(), None))

    monkeypatch.setattr(news, "gather", gather)
    monkeypatch.setattr(
        sockets, "_in_thread", lambda call: lambda given: asyncio.sleep(0, call(given))
    )
    monkeypatch.setattr(sockets, "LOOK_EVERY_SECONDS", 0.001)
    asyncio.run(scene(sockets.LivePages()))


def test_a_crowd_on_a_board_that_never_rests_takes_turns_to_read_it(monkeypatch):
    monkeypatch.setattr(sockets, "MOST_REREADS_EACH_LOOK", 2)
    looks, busy = iter(range(1, 10**6)), []

    async def scene(pages):
        crowd = [await open_page(pages) for _ in range(6)]
        assert [await next_version(page) for page in crowd] == [0] * 6
        busy.append(True)
        heard = [[await next_version(page), await next_version(page)] for page in crowd]
        assert sorted(heard) == [[1, 4], [1, 4], [2, 5], [2, 5], [3, 6], [3, 6]]

    with_pages(monkeypatch, lambda: next(looks) if busy else 0, scene)


def test_a_page_that_speaks_is_closed_and_gives_up_its_place(monkeypatch):
    monkeypatch.setattr(sockets, "MOST_FROM_ONE_ADDRESS", 1)

    async def scene(pages):
        first = await open_page(pages)
        await next_version(first)
        assert (await (await open_page(pages)).receive_output(30))["code"] == Close.TOO_MANY
        await first.send_input({"type": "websocket.receive", "text": '{"score": 999}'})
        assert (await first.receive_output(30))["code"] == Close.MALFORMED
        assert await next_version(await open_page(pages)) == 7

    with_pages(monkeypatch, lambda: 7, scene)
