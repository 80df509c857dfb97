"""Garbage collection in short pauses, as a collection stops every table.

Python collects when allocations outnumber frees. A busy server frees as much as it allocates, so young
objects pile up unseen and each collection is long. A full one takes a second with thousands of connections.
"""

import asyncio
import gc
import logging
import sys
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

YOUNG_EVERY = 0.1
YOUNG_PER_LOOK_AT_MEMORY = 100
GROWTH_BEFORE_FULL = 1.5
IDLE_SERVER_IN_CONNECTIONS = 1500  # about so many take as much memory as the server itself


class Ballast:
    """Tells memory that may be garbage from memory that more players explain."""

    def __init__(self) -> None:
        self._lightest = float("inf")

    def calls_for_collection(self, blocks: int, connections: int) -> bool:
        weight = blocks / (connections + IDLE_SERVER_IN_CONNECTIONS)
        heavy = weight > GROWTH_BEFORE_FULL * self._lightest
        self._lightest = float("inf") if heavy else min(weight, self._lightest)
        return heavy


async def collect_in_short_pauses(connections: Callable[[], int]) -> None:
    gc.freeze()
    gc.disable()
    ballast = Ballast()
    try:
        while True:
            for _ in range(YOUNG_PER_LOOK_AT_MEMORY):
                await asyncio.sleep(YOUNG_EVERY)
                gc.collect(1)
            if ballast.calls_for_collection(sys.getallocatedblocks(), connections()):
                began = time.perf_counter()
                gc.collect()
                log.info("A full garbage collection took %.0f ms", 1000 * (time.perf_counter() - began))
    finally:
        gc.enable()
