import gc
import weakref

import pytest

from config.collector import BLOCKS_PER_SOCKET, SPARE_BLOCKS, Collector

SOCKETS = 500


class Knot:
    def __init__(self, blocks):
        self.itself, self.weight = self, [object() for _ in range(blocks)]


@pytest.fixture
def collector():
    thresholds = gc.get_threshold()
    yield Collector()
    gc.set_threshold(*thresholds)
    gc.unfreeze()


def old_garbage(blocks):
    knot = Knot(blocks)
    gc.collect(1)
    return weakref.ref(knot)


def test_old_garbage_waits_until_it_outweighs_the_players(collector):
    knot = old_garbage(SPARE_BLOCKS + SOCKETS * BLOCKS_PER_SOCKET // 2)
    collector.collect_if_piled_up(SOCKETS)
    assert knot()
    collector.collect_if_piled_up(0)
    assert not knot()


def test_memory_that_is_really_in_use_causes_one_collection_and_no_more(collector):
    in_use = Knot(2 * SPARE_BLOCKS)
    collector.collect_if_piled_up(0)
    knot = old_garbage(10)
    collector.collect_if_piled_up(0)
    assert knot()
    assert in_use.weight
