"""Deleting what nobody can reach any more. Nothing that a table has written into the ledger is pruned."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Container, Iterable
from contextlib import closing
from pathlib import Path

from stammtisch.core.errors import StorageFailure
from stammtisch.players.codes import LINK_SECONDS
from stammtisch.store.players import to_delete
from stammtisch.store.rooms import LISTED
from stammtisch.store.writer import Statement, Writer

log = logging.getLogger(__name__)

DAY = 24 * 3600
EVERY = 3600
UNUSED_DAYS = 30
FILE_DAYS = 90
COOKIE_DAYS = 400
AT_ONCE = 50

_SEATED = "SELECT 1 FROM members AS mine WHERE mine.room = rooms.id AND mine.seat IS NOT NULL"
_IS_LISTED = (
    f"{_SEATED} AND NOT EXISTS (SELECT 1 FROM members AS later WHERE later.player = mine.player"
    f" AND later.kind = mine.kind AND later.updated > mine.updated AND later.seat IS NOT NULL"
    f" LIMIT 1 OFFSET {LISTED - 1})"
)
_WAS_PLAYED_AT = "SELECT 1 FROM matches JOIN deals ON match_id = matches.id WHERE matches.room = rooms.id"
_ROOMS = f"""
    SELECT id FROM rooms WHERE touched < :unused AND CASE kind
        WHEN 'slate' THEN NOT EXISTS (SELECT 1 FROM entries WHERE room = rooms.id)
        ELSE NOT EXISTS ({_WAS_PLAYED_AT}) OR NOT EXISTS ({_IS_LISTED}) END
"""
_HAS_ANYTHING = " OR ".join(
    f"EXISTS (SELECT 1 FROM {table} WHERE player = players.id)"
    for table in ("members", "totals", "stints", "settings", "lessons", "attempts")
)
_PLAYERS = f"""
    SELECT id FROM players
    WHERE NOT EXISTS (SELECT 1 FROM devices JOIN codes ON device = devices.key WHERE player = players.id)
    AND (SELECT max(seen) FROM devices WHERE player = players.id)
        < CASE WHEN name IS NOT NULL OR {_HAS_ANYTHING} THEN :expired ELSE :unused END
"""
_FILES = """
    SELECT match_id FROM (SELECT match_id, viewed, sum(size) OVER (ORDER BY viewed DESC) AS newer FROM files)
    WHERE viewed < :unviewed OR newer > :file_bytes
"""


class Pruner:
    def __init__(self, database: Path, writer: Writer, file_bytes: int) -> None:
        self._database, self._writer, self._file_bytes = database, writer, file_bytes

    async def run(self, rooms_in_use: Container[str], players_in_use: Container[str]) -> None:
        while True:
            await asyncio.sleep(EVERY)
            try:
                await self.prune(time.time(), rooms_in_use, players_in_use)
            except (sqlite3.Error, StorageFailure) as error:
                log.error("Cannot prune the database: %s", error)

    async def prune(self, now: float, rooms_in_use: Container[str], players_in_use: Container[str]) -> None:
        limits = {
            "unused": now - UNUSED_DAYS * DAY,
            "expired": now - COOKIE_DAYS * DAY,
            "unviewed": now - FILE_DAYS * DAY,
            "file_bytes": self._file_bytes,
        }
        await self._writer.write(
            ("DELETE FROM codes WHERE kind = 'link' AND made < ?", (now - LINK_SECONDS,))
        )
        for players in await self._find(_PLAYERS, limits):
            await self._write(to_delete(player) for player in players if player not in players_in_use)
        for rooms in await self._find(_ROOMS, limits):
            unused = "DELETE FROM rooms WHERE id = ? AND touched < ?"
            await self._write(
                [(unused, (room, limits["unused"]))] for room in rooms if room not in rooms_in_use
            )
        for files in await self._find(_FILES, limits):
            for file in files:
                await self._writer.write(("DELETE FROM matches WHERE id = ?", (file,)))

    async def _find(self, sql: str, limits: dict[str, float]) -> list[list[str]]:
        """Ids in small batches. The search reads whole tables, so it has its own thread and connection."""

        def find() -> list[str]:
            with closing(sqlite3.connect(self._database)) as connection:
                return [row[0] for row in connection.execute(sql, limits)]

        found = await asyncio.to_thread(find)
        return [found[start : start + AT_ONCE] for start in range(0, len(found), AT_ONCE)]

    async def _write(self, groups: Iterable[list[Statement]]) -> None:
        await self._writer.write(*(statement for group in groups for statement in group))
