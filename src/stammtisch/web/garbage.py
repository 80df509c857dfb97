"""Garbage collection in short pauses, as a collection stops every table.

Python collects when allocations outnumber frees. A busy server frees as much as it allocates, so young
objects pile up unseen and each collection is long. A full one, with thousands of connections, is worse.
"""

import asyncio
import gc
import sys

YOUNG_EVERY = 0.1
YOUNG_PER_LOOK_AT_MEMORY = 100
GROWTH_BEFORE_FULL = 1.5


async def collect_in_short_pauses() -> None:
    gc.freeze()
    gc.disable()
    blocks = sys.getallocatedblocks()
    try:
        while True:
            for _ in range(YOUNG_PER_LOOK_AT_MEMORY):
                await asyncio.sleep(YOUNG_EVERY)
                gc.collect(1)
            if sys.getallocatedblocks() > GROWTH_BEFORE_FULL * blocks:
                gc.collect()
                blocks = sys.getallocatedblocks()
    finally:
        gc.enable()
