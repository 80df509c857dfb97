"""A busy server reads its sockets' messages in rounds.

Handled one after the other, they find the processor's caches warm and share one commit.
"""

import asyncio
import time
from collections.abc import Callable

PERIOD_PER_SOCKET = 8e-6
SHORTEST_PERIOD, LONGEST_PERIOD = 0.001, 0.03


class Intake:
    def __init__(self) -> None:
        self.sockets = 0
        self._began = 0.0  # the last round
        self._waiting: list[Callable[[], None]] = []

    def add(self, read: Callable[[], None]) -> None:
        """Calls `read` in the next round, or on a quiet server at once."""
        period = min(self.sockets * PERIOD_PER_SOCKET, LONGEST_PERIOD)
        if not self._waiting:
            if period < SHORTEST_PERIOD:
                return read()
            asyncio.get_running_loop().call_later(self._began + period - time.monotonic(), self._read_all)
        return self._waiting.append(read)

    def _read_all(self) -> None:
        reads, self._waiting, self._began = self._waiting, [], time.monotonic()
        for read in reads:
            read()
