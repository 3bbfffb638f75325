from contextlib import ExitStack, contextmanager

import pytest
from hypothesis import settings

from tests.services import RedisServer, Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")

# A test machine that draws WebGL in software can stall a browser or the server for seconds.
PATIENT = {
    "countdown_millis": 1000,
    "lease_millis": 20_000,
    "behind_millis": 20_000,
    "silent_millis": 40_000,
    "delay_slack_millis": 3000,
    "host_held_millis": 30_000,
    "rooms_per_player_hour": 1000,
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "start_site"} & set(item.fixturenames) or item.path.parent.name == "faults":
            item.add_marker(pytest.mark.slow)
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(
            item.fixturenames
        ):
            item.add_marker(pytest.mark.database)


@pytest.fixture(scope="session")
def shared_redis():
    with RedisServer() as server:
        yield server


@pytest.fixture
def redis_url(shared_redis):
    shared_redis.client.flushall()
    return shared_redis.url


@contextmanager
def site_on_redis(limits=None, kind=Site, **options):
    with (
        RedisServer() as redis,
        kind(redis.url, limits=PATIENT | (limits or {}), **options) as site,
    ):
        yield site
        assert "Traceback" not in site.log(), site.log()


@pytest.fixture(scope="session")
def site():
    with site_on_redis() as running:
        yield running


@pytest.fixture
def start_site():
    """Starts a site for this test alone, such as one with other limits."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(site_on_redis(**options))
