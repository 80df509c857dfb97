"""The tables that are in memory. One is loaded when somebody comes, and dropped when idle."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from stammtisch.table.house import House
from stammtisch.table.keeper import save_new
from stammtisch.table.refusal import Refusal
from stammtisch.table.state import TableState
from stammtisch.table.table import Table
from stammtisch.table.warm_up import WarmUp

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, house: House, warm_up: WarmUp, capacity: int, idle_seconds: float) -> None:
        self.house = house
        self.warm_up = warm_up
        self._capacity = capacity
        self._idle_seconds = idle_seconds
        self._tables: dict[str, Table] = {}
        self._visitors: Counter[str] = Counter()
        self._idle: dict[str, asyncio.TimerHandle] = {}  # longest idle first

    def __len__(self) -> int:
        return len(self._tables)

    async def open(self, state: TableState) -> None:
        """Stores a new table. It enters memory with its first visitor."""
        self._make_room()
        await save_new(self.house.journal, state)
        log.info("Opened a %s table, %s…", state.game_name, state.id[:4])

    @asynccontextmanager
    async def visit(self, table_id: str, on_wait: Callable[[], None] = lambda: None) -> AsyncIterator[Table]:
        """The live table, which stays in memory meanwhile. Calls `on_wait` if its game is not ready."""
        if table_id not in self._tables:
            await self._load(table_id, on_wait)
        if table_id in self._idle:
            self._idle.pop(table_id).cancel()
        self._visitors[table_id] += 1
        try:
            yield self._tables[table_id]
        finally:
            self._visitors[table_id] -= 1
            if not self._visitors[table_id]:
                del self._visitors[table_id]
                loop = asyncio.get_running_loop()
                self._idle[table_id] = loop.call_later(self._idle_seconds, self._drop, table_id)

    async def _load(self, table_id: str, on_wait: Callable[[], None]) -> None:
        saved = self.house.journal.load(table_id)
        if saved is None:
            raise Refusal("no_such_table")
        if saved.game not in self.warm_up.ready:
            on_wait()
            await self.warm_up.wait_for(saved.game)
            if table_id not in self._tables:
                await self._load(table_id, on_wait)  # afresh: the table may have changed meanwhile
            return
        self._make_room()
        try:
            self._tables[table_id] = Table(self.house, saved)
        except ValueError as error:
            # Only the kind of error, as its text would quote names and chat.
            log.error(
                "The table %s… cannot be read (%s), and is left as it is", table_id[:4], type(error).__name__
            )
            raise Refusal("table_damaged") from error

    def _make_room(self) -> None:
        if len(self._tables) < self._capacity:
            return
        if not self._idle:
            raise Refusal("server_full")
        self._drop(next(iter(self._idle)))

    def _drop(self, table_id: str) -> None:
        self._idle.pop(table_id).cancel()
        del self._tables[table_id]
