"""Group commit: all the writes that arrive during one flush to disk share the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from stammtisch.store.database import is_damage, is_disk_full
from stammtisch.table.refusal import StorageFailure

log = logging.getLogger(__name__)

GATHER_SECONDS = 0.004  # on a busy server, fewer and larger commits leave more time for the tables

Statement = tuple[str, Sequence[object]]


def failure_for(error: sqlite3.Error) -> StorageFailure:
    if is_disk_full(error):
        return StorageFailure("disk_full")
    return StorageFailure("database_damaged" if is_damage(error) else "storage")


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.failing = False
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, "store")
        self._queue: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None
        self._busy = asyncio.Lock()

    async def write(self, *statements: Statement) -> None:
        """Returns once all the statements are on disk, or raises StorageFailure with none applied."""
        written = asyncio.get_running_loop().create_future()
        self._queue.append((statements, written))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        await written

    async def scrub(self) -> None:
        """Empties the write-ahead log, which still holds old versions of what was deleted."""
        async with self._busy:
            with suppress(sqlite3.Error):  # the next checkpoints overwrite it anyway
                await self._in_thread("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    async def _drain(self) -> None:
        while self._queue:
            batch, self._queue = self._queue, []
            async with self._busy:
                error = await self._commit([statement for statements, _ in batch for statement in statements])
            if error is not None and not self.failing:
                log.error("Cannot write to the database: %s. Games wait until it works again.", error)
            elif error is None and self.failing:
                log.warning("The database can be written again.")
            self.failing = error is not None
            for _, written in batch:
                if written.cancelled():
                    continue
                if error is None:
                    written.set_result(None)
                else:
                    written.set_exception(failure_for(error))
            if self._queue:
                await asyncio.sleep(GATHER_SECONDS)
        self._task = None

    async def _commit(self, statements: Sequence[Statement]) -> sqlite3.Error | None:
        # Statements take microseconds, while a thread would wait for the GIL after each of them.
        # Only the commit, which waits for the disk, leaves the event loop.
        try:
            self._connection.execute("BEGIN IMMEDIATE")
            for sql, parameters in statements:
                self._connection.execute(sql, parameters)
            await self._in_thread("COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._connection.rollback()
            return error
        return None

    async def _in_thread(self, sql: str) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._connection.execute, sql)
