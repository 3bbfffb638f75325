"""For what is better with Redis, and must go on without it."""

import logging
import time
from collections.abc import Callable
from typing import Final, TypeVar

from redis import RedisError

logger = logging.getLogger(__name__)

REST_SECONDS: Final = 5

Answer = TypeVar("Answer")


class Outage:
    """After a failure, leaves Redis alone for a while, so that requests do not each wait for it."""

    def __init__(self, consequence: str) -> None:
        self._consequence = consequence
        self._resting_until = 0.0

    def ask(self, redis: Callable[[], Answer], otherwise: Callable[[], Answer]) -> Answer:
        if time.monotonic() >= self._resting_until:
            try:
                return redis()
            except RedisError as fault:
                logger.warning("%s while Redis is away: %s", self._consequence, fault)
                self._resting_until = time.monotonic() + REST_SECONDS
        return otherwise()
