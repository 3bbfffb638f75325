import pytest

from tests.faults.cluster import Cluster


@pytest.fixture(scope="package")
def _cluster():
    with Cluster() as running:
        yield running


@pytest.fixture
def cluster(_cluster):
    """Two workers, Redis, PostgreSQL and Caddy, all healthy whatever the last test did to them."""
    _cluster.heal()
    yield _cluster
    _cluster.send_players_home()
