import asyncio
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
    yield Collector()
    gc.enable()
    gc.unfreeze()


def old_garbage(blocks):
    knot = Knot(blocks)
    gc.freeze()
    return weakref.ref(knot)


async def until_freed(knot):
    async with asyncio.timeout(30):
        while knot():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def page(scope, receive, send):
    """Its garbage is held until the loop has gone on, as a thread's answer is."""
    knot = Knot(1)
    scope["knot"] = weakref.ref(knot)
    await receive()
    asyncio.get_running_loop().call_soon(id, knot)


def test_a_page_is_followed_by_a_collection_that_looks_at_nothing_older(collector):
    async def scenario():
        older, scope = weakref.ref(Knot(1)), {}
        await collector.following(page)(scope, lambda: asyncio.sleep(0), None)
        await until_freed(scope["knot"])
        assert older()

    asyncio.run(scenario())


def test_a_page_that_is_stuck_does_not_keep_the_others_garbage(collector):
    async def scenario():
        draw, scope = collector.following(page), {}
        stuck = asyncio.create_task(draw({}, asyncio.Event().wait, None))
        await draw(scope, lambda: asyncio.sleep(0), None)
        await asyncio.sleep(0)
        tending = asyncio.create_task(collector.tend([]))
        await until_freed(scope["knot"])
        assert (stuck.done(), tending.done()) == (False, False)

    asyncio.run(scenario())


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
