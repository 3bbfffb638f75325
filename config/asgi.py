"""The site as one ASGI application, around the worker that runs this process's rooms."""

from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware
from django.urls import re_path

from config.collector import Collector
from config.edge import Application, Scope, behind_proxy, own_pages_only, refuse_socket
from config.pages import Pages
from frontend import sockets
from games.rooms import routing
from games.rooms.worker.worker import Worker


def application_for(worker: Worker, collector: Collector) -> Application:
    nowhere: Any = refuse_socket
    routes = URLRouter([*routing.urlpatterns, *sockets.urlpatterns, re_path("", nowhere)])
    by_protocol = ProtocolTypeRouter(
        {
            "http": collector.following(Pages()),
            "websocket": own_pages_only(CookieMiddleware(routes)),
        }
    )

    async def with_worker(scope: Scope, receive: Any, send: Any) -> None:
        scope["worker"] = worker
        await by_protocol(scope, receive, send)

    return behind_proxy(with_worker)
