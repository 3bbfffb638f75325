"""The socket that keeps pages live. Rooms have their own, in `games.rooms`.

Each process looks at the database every so often, in a few queries for all its pages, and tells
a page whatever differs from what it last heard. So news crosses workers without Redis, and a busy
board makes its viewers read it only at that pace.
"""

import asyncio
import contextvars
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, Final

import msgspec
from channels.db import database_sync_to_async
from django.conf import settings
from django.http import QueryDict, parse_cookie
from django.urls import path

from frontend import news
from frontend.news import Interest, News
from games.players.guests import player_of_session
from games.rooms.protocol import Close

logger = logging.getLogger(__name__)

LOOK_EVERY_SECONDS: Final = 1.5
# A page answers a new version by reading its board again. A crowd takes turns at that.
MOST_REREADS_EACH_LOOK: Final = 20
MOST_PAGES: Final = 2000
MOST_FROM_ONE_ADDRESS: Final = 200

Send = Callable[[dict[str, Any]], Awaitable[None]]
Receive = Callable[[], Awaitable[dict[str, Any]]]


class Page:
    def __init__(self, interest: Interest, send: Send) -> None:
        self.interest = interest
        self._send = send
        self._heard: News | None = None
        self._closed = False

    def is_behind(self, latest: News) -> bool:
        return self._heard is not None and latest.version != self._heard.version

    def without_version(self, latest: News) -> News:
        """The rest of the news need not wait for the page's turn."""
        return News((self._heard or latest).version, latest.circle)

    async def tell(self, latest: News | None) -> None:
        """None means that the page's account is no longer signed in."""
        if latest is None:
            await self.close(Close.NO_PLAYER)
        elif latest != self._heard and not self._closed:
            self._heard = latest
            await self._send(
                {"type": "websocket.send", "text": msgspec.json.encode(latest).decode()}
            )

    async def close(self, code: Close) -> None:
        if not self._closed:
            self._closed = True
            await self._send({"type": "websocket.close", "code": int(code)})


class LivePages:
    """An ASGI app. A page only listens, so anything that it sends ends its socket."""

    def __init__(self) -> None:
        self._pages: dict[Page, None] = {}
        """In the order of their turns to read a board again."""
        self._by_address: Counter[str] = Counter()
        self._looking: asyncio.Task[None] | None = None

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        page = Page(await _in_thread(_interest_of)(scope), send)
        address = (scope.get("client") or [""])[0]
        if len(self._pages) >= MOST_PAGES or self._by_address[address] >= MOST_FROM_ONE_ADDRESS:
            return await page.close(Close.TOO_MANY)
        self._pages[page] = None
        self._by_address[address] += 1
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._keep_looking(), context=contextvars.Context())
        try:
            if (await receive())["type"] == "websocket.receive":
                await page.close(Close.MALFORMED)
        finally:
            del self._pages[page]
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def _keep_looking(self) -> None:
        while self._pages:
            try:
                await self._look()
            except Exception:
                logger.exception("Open pages could not be brought up to date")
            await asyncio.sleep(LOOK_EVERY_SECONDS)

    async def _look(self) -> None:
        latest = await _in_thread(news.gather)({page.interest for page in self._pages})
        rereads = 0
        for page in list(self._pages):
            if page.interest not in latest or page not in self._pages:
                continue
            its_news = latest[page.interest]
            if its_news and page.is_behind(its_news):
                rereads += 1
                if rereads > MOST_REREADS_EACH_LOOK:
                    its_news = page.without_version(its_news)
                else:
                    self._pages[page] = self._pages.pop(page)
            await page.tell(its_news)


def _interest_of(scope: dict[str, Any]) -> Interest:
    query = QueryDict(scope["query_string"].replace(b"%00", b""))
    cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
    session_key = cookies.get(settings.SESSION_COOKIE_NAME)
    player = player_of_session(session_key) if session_key else None
    interest = Interest(board=query.get("board", "")[:250], period=query.get("period", ""))
    if player is None or player.is_guest:
        return interest
    return interest._replace(account=player.pk, session_key=session_key, password=player.password)


def _in_thread(call: Callable[..., Any]) -> Any:
    return database_sync_to_async(call, thread_sensitive=False)


urlpatterns: list[Any] = [path("ws/live/", LivePages())]  # type: ignore[arg-type]
