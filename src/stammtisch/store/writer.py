"""Group commit: all the writes that arrive during one flush to disk share the next."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple

from stammtisch.core.errors import StorageFailure

log = logging.getLogger(__name__)

SCRUB_AGAIN_SECONDS = 1.0

Statement = tuple[str, Sequence[object]]


class Write(NamedTuple):
    statements: Sequence[Statement]
    done: asyncio.Future[None]

    def settle(self, error: Exception | None) -> None:
        if not self.done.cancelled():
            self.done.set_exception(failure_for(error)) if error else self.done.set_result(None)


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _is_the_disks_fault(error: Exception) -> bool:
    causes = ("FULL", "IOERR", "BUSY", "LOCKED", "READONLY", "CANTOPEN", "NOMEM")
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    return is_damage(error) or name.startswith(causes)


def failure_for(error: Exception) -> StorageFailure:
    if getattr(error, "sqlite_errorname", "") == "SQLITE_FULL":
        return StorageFailure("disk_full")
    if not _is_the_disks_fault(error):
        return StorageFailure("internal")
    return StorageFailure("database_damaged" if is_damage(error) else "storage")


class Writer:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.failing = False
        self._connection = connection
        self._thread = ThreadPoolExecutor(1, "store")
        self._queue: list[Write] = []
        self._task: asyncio.Task[None] | None = None
        self._scrubbing: asyncio.Task[None] | None = None
        self._busy = asyncio.Lock()

    async def write(self, *statements: Statement) -> None:
        """Returns once all the statements are on disk, or raises StorageFailure with none applied."""
        write = Write(statements, asyncio.get_running_loop().create_future())
        self._queue.append(write)
        self._task = self._task or asyncio.create_task(self._drain())
        await write.done

    async def works(self) -> bool:
        """Whether writes succeed. After a failure, it tries one to find out."""
        if self.failing:
            version = self._connection.execute("PRAGMA user_version").fetchone()[0]
            with suppress(StorageFailure):
                await self.write((f"PRAGMA user_version = {version}", ()))
        return not self.failing

    async def scrub(self) -> None:
        """Empties the write-ahead log, which still holds old versions of what was deleted.

        While a backup reads the log that cannot be done, and it is tried again in the background.
        """
        if not await self._empty_log() and self._scrubbing is None:
            self._scrubbing = asyncio.create_task(self._scrub_later())

    async def finish(self) -> None:
        if self._scrubbing:
            self._scrubbing.cancel()
        if self._task:
            await self._task

    def close(self) -> None:
        self._thread.shutdown()
        self._connection.close()

    async def _scrub_later(self) -> None:
        while not await self._empty_log():
            await asyncio.sleep(SCRUB_AGAIN_SECONDS)
        self._scrubbing = None

    async def _empty_log(self) -> bool:
        async with self._busy:
            with suppress(sqlite3.Error):
                return not (await self._in_thread("PRAGMA wal_checkpoint(TRUNCATE)"))[0]
        return False

    async def _drain(self) -> None:
        while self._queue:
            async with self._busy:
                batch, self._queue = self._queue, []
                error = await self._commit(batch)
            if error is not None and not self.failing:
                log.error("Cannot write to the database: %s. Games wait until it works again.", error)
            elif error is None and batch and self.failing:
                log.warning("The database can be written again.")
            self.failing = error is not None if batch else self.failing
            for write in batch:
                write.settle(error)
        self._task = None

    async def _commit(self, batch: list[Write]) -> Exception | None:
        """The error, if the disk fails them all. A write that fails by its own fault leaves the batch."""
        try:
            while faulty := self._execute(batch):
                self._connection.rollback()
                batch.remove(faulty)
            await self._in_thread("COMMIT")
        except Exception as error:
            with suppress(sqlite3.Error):
                self._connection.rollback()
            return error
        return None

    def _execute(self, batch: list[Write]) -> Write | None:
        # Statements take microseconds, while a thread would wait for the GIL after each of them.
        # Only the commit, which waits for the disk, leaves the event loop.
        execute = self._connection.execute
        execute("BEGIN IMMEDIATE")
        for write in batch:
            try:
                for sql, parameters in write.statements:
                    execute(sql, parameters)
            except Exception as error:
                if _is_the_disks_fault(error):
                    raise
                log.error("A write was refused (%s): %.60s", type(error).__name__, sql)
                write.settle(error)
                return write
        return None

    async def _in_thread(self, sql: str) -> Any:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, lambda: self._connection.execute(sql).fetchone())
