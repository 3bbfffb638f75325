"""Where a request comes from: its real address, and for a socket the page that opened it."""

from collections.abc import Awaitable, Callable
from ipaddress import ip_address, ip_network
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http.request import split_domain_port, validate_host

Scope = dict[str, Any]
Application = Callable[[Scope, Any, Any], Awaitable[None]]


def behind_proxy(application: Application) -> Application:
    """Believes forwarded headers only from a trusted proxy, and only what that proxy added."""
    proxies = [ip_network(network) for network in settings.TRUSTED_PROXIES]
    public = urlsplit(settings.PUBLIC_URL)

    async def forwarded(scope: Scope, receive: Any, send: Any) -> None:
        if any(ip_address(scope["client"][0]) in network for network in proxies):
            chain = [value for name, value in scope["headers"] if name == b"x-forwarded-for"]
            if chain:
                scope["client"] = [chain[-1].rpartition(b",")[2].strip().decode("latin-1"), 0]
        if public.scheme == "https" and (b"host", public.netloc.encode()) in scope["headers"]:
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await application(scope, receive, send)

    return forwarded


def is_own_page(origin: str | None, host: str) -> bool:
    """Browsers always send an Origin. Without one it is a program, with no cookie to misuse."""
    if origin is None or origin == settings.PUBLIC_URL:
        return True
    if host == urlsplit(settings.PUBLIC_URL).netloc:
        return False
    known_host = validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
    return known_host and origin == f"http://{host}"


def own_pages_only(application: Application) -> Application:
    """Channels' own validator ignores the scheme and the port."""

    async def checked(scope: Scope, receive: Any, send: Any) -> None:
        headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
        if is_own_page(headers.get(b"origin"), headers.get(b"host", "")):
            await application(scope, receive, send)
        else:
            await refuse_socket(scope, receive, send)

    return checked


async def refuse_socket(scope: Scope, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})
