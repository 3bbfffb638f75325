import asyncio

import pytest

from config.edge import behind_proxy, is_own_page


def address_seen(peer, forwarded):
    scope = {"type": "http", "client": [peer, 1], "headers": [(b"x-forwarded-for", forwarded)]}
    asyncio.run(behind_proxy(lambda *_: asyncio.sleep(0))(scope, None, None))
    return scope["client"][0]


def test_a_forwarded_address_is_believed_only_from_the_proxy_and_only_its_own_part(settings):
    settings.TRUSTED_PROXIES = ["127.0.0.1"]
    assert address_seen("127.0.0.1", b"192.0.2.1, 192.0.2.2") == "192.0.2.2"
    assert address_seen("192.0.2.9", b"192.0.2.1") == "192.0.2.9"


def test_without_a_public_address_no_proxy_is_believed():
    assert address_seen("127.0.0.1", b"192.0.2.1") == "127.0.0.1"


@pytest.mark.parametrize(
    ("origin", "host", "own"),
    [
        (None, "localhost:8000", True),
        ("http://localhost:8000", "localhost:8000", True),
        ("http://localhost:3000", "localhost:8000", False),
        ("http://rebound.example", "rebound.example", False),
        ("https://arcade.example", "localhost:8000", True),
        ("http://arcade.example", "arcade.example", False),
        ("", "", False),
    ],
)
def test_a_socket_must_come_from_one_of_the_sites_own_pages(settings, origin, host, own):
    settings.PUBLIC_URL = "https://arcade.example"
    settings.ALLOWED_HOSTS = ["localhost", "arcade.example"]
    assert is_own_page(origin, host) == own
