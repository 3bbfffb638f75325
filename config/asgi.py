"""The site as one ASGI application, around the worker that runs this process's rooms."""

import asyncio
from contextlib import nullcontext
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.core.asgi import get_asgi_application
from django.urls import re_path

from config.edge import Application, Scope, behind_proxy, own_pages_only, refuse_socket
from frontend import sockets
from games.rooms import routing
from games.rooms.worker.worker import Worker

PASSWORDS_AT_ONCE = 2


def application_for(worker: Worker) -> Application:
    nowhere: Any = refuse_socket
    routes = URLRouter([*routing.urlpatterns, *sockets.urlpatterns, re_path("", nowhere)])
    by_protocol = ProtocolTypeRouter(
        {
            "http": _passwords_in_turn(get_asgi_application()),
            "websocket": own_pages_only(CookieMiddleware(routes)),
        }
    )

    async def with_worker(scope: Scope, receive: Any, send: Any) -> None:
        scope["worker"] = worker
        await by_protocol(scope, receive, send)

    return behind_proxy(with_worker)


def _passwords_in_turn(application: Any) -> Application:
    """Hashing a whole class's passwords at once starves ticks. It also starves whoever holds
    allauth's lock on their address's rate limit, and those who wait too long for it get a 429.
    """
    turn = asyncio.Semaphore(PASSWORDS_AT_ONCE)

    async def in_turn(scope: Scope, receive: Any, send: Any) -> None:
        hashes = scope["method"] == "POST" and scope["path"].startswith("/accounts/")
        async with turn if hashes else nullcontext():
            await application(scope, receive, send)

    return in_turn
