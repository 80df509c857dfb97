"""Garbage collection only when there is garbage, as a collection stops every table.

Reference counts free nearly all that a server drops. Python's own collections would walk over every
connection's objects again and again, and a full one takes a second with thousands of them.
"""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 5
GROWTH_BEFORE_COLLECTING = 1.5
IDLE_SERVER_IN_CONNECTIONS = 1500  # about so many take as much memory as the server itself


class MemoryWatch:
    """Tells memory that may be garbage from memory that more players explain."""

    def __init__(self) -> None:
        self._lightest = float("inf")

    def calls_for_collection(self, blocks: int, connections: int) -> bool:
        weight = blocks / (connections + IDLE_SERVER_IN_CONNECTIONS)
        heavy = weight > GROWTH_BEFORE_COLLECTING * self._lightest
        self._lightest = float("inf") if heavy else min(weight, self._lightest)
        return heavy


async def collect_when_needed(connections: Callable[[], int]) -> None:
    gc.freeze()
    gc.disable()
    watch = MemoryWatch()
    try:
        while True:
            await asyncio.sleep(LOOK_EVERY_SECONDS)
            if watch.calls_for_collection(sys.getallocatedblocks(), connections()):
                began = time.perf_counter()
                gc.collect()
                log.info("A garbage collection took %.0f ms", 1000 * (time.perf_counter() - began))
    finally:
        gc.enable()
