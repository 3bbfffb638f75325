"""Draws pages on a few lasting threads.

Django's own ASGI handler starts a thread and a database connection for each request, and crosses
between that thread and the loop twice for each middleware. All of that is time taken from play.
"""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import IO, Any, cast

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.http import HttpResponse
from django.http.response import HttpResponseBase

from config.edge import Scope

PAGES_AT_ONCE = 6

PASSWORDS_AT_ONCE = 2
"""Hashing a whole class's passwords at once starves ticks. It also starves whoever holds allauth's
lock on their address's rate limit, and those who wait too long for it get a 429."""

FILES_AT_ONCE = 2
"""Files and metrics have their own threads, so that they never queue for an absent database."""

READ_BYTES = 2**20


class Pages(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # Unlike `run_in_executor`, this lets a view reach the channel layer on the server's loop.
        self._page, self._password, self._file = (
            sync_to_async(self._respond, thread_sensitive=False, executor=ThreadPoolExecutor(count))
            for count in (PAGES_AT_ONCE, PASSWORDS_AT_ONCE, FILES_AT_ONCE)
        )

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        respond = self._page
        if scope["path"].startswith((settings.STATIC_URL, "/metrics")):
            respond = self._file
        elif scope["method"] == "POST" and scope["path"].startswith("/accounts/"):
            respond = self._password
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        await self.send_response(await respond(scope, body), send)

    def _respond(self, scope: Scope, body: IO[bytes]) -> HttpResponseBase:
        with body:
            request_started.send(type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            if request is None:
                return cast(HttpResponseBase, refusal)
            with closing(self.get_response(request)) as response:
                whole = _read_whole(response) if response.streaming else response
            # Its user, session and messages all lead back to it. See collector.py.
            vars(request).clear()
            return whole


def _read_whole(streaming: Any) -> HttpResponse:
    """Daphne would hold all of it for a slow reader anyway."""
    streaming.block_size = READ_BYTES
    whole = HttpResponse(b"".join(streaming), status=streaming.status_code)
    whole.headers, whole.cookies = streaming.headers, streaming.cookies
    return whole
