"""The data folder of one server: the journal of its tables, and each player's list of them."""

import json
import logging
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from stammtisch.core.deal import Step
from stammtisch.store.database import FILE_NAME, DataError, connect
from stammtisch.store.writer import Statement, Writer, failure_for
from stammtisch.table.journal import SavedTable
from stammtisch.table.refusal import StorageFailure
from stammtisch.table.state import TableState

log = logging.getLogger(__name__)

TABLES_LISTED = 30


@dataclass(frozen=True)
class TableSummary:
    id: str
    game: str
    phase: str
    names: list[str | None]
    updated: int


class Store:
    def __init__(self, folder: Path) -> None:
        """Raises DataError if the folder is in use, cannot be written or holds no usable database."""
        self._lock = FileLock(folder / "server.lock", timeout=0, thread_local=False)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout as error:
            raise DataError(
                f"Another Stammtisch server is using {folder}. Stop it, or choose another folder with --data."
            ) from error
        except OSError as error:
            raise DataError(f"Cannot use the data folder {folder}: {error.strerror}.") from error
        try:
            self.writer = Writer(connect(folder / FILE_NAME))
            self._reader = connect(folder / FILE_NAME)
        except DataError:
            self._lock.release()
            raise

    def close(self) -> None:
        self._reader.close()
        self.writer.close()
        self._lock.release()

    def query(self, sql: str, *parameters: object) -> list[Any]:
        """Rows that are safely on disk. Use an index: this runs on the caller's thread."""
        try:
            return self._reader.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            log.error("Cannot read the database: %s", error)
            raise failure_for(error) from error

    async def save(
        self, state: TableState, document: str, match_record: str | None, same_people: bool = False
    ) -> None:
        await self.writer.write(*statements_to_save(state, document, match_record, same_people))

    async def append(self, table_id: str, number: int, step: Step) -> None:
        seen_by = None if step.seen_by is None else json.dumps(step.seen_by)
        row = (table_id, number, step.seat, step.move, seen_by)
        await self.writer.write(("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?)", row))

    def load(self, table_id: str) -> SavedTable | None:
        rows = self.query(
            "SELECT tables.game, document, record FROM tables LEFT JOIN matches ON matches.id = match_id "
            "WHERE tables.id = ?",
            table_id,
        )
        if not rows:
            return None
        game, document, record = rows[0]
        steps = self.query(
            "SELECT seat, move, seen_by FROM steps WHERE table_id = ? ORDER BY number", table_id
        )
        return SavedTable(game, document, record, [_step(*row) for row in steps])

    def has_table(self, table_id: str) -> bool:
        return bool(self.query("SELECT 1 FROM tables WHERE id = ?", table_id))

    def tables_of(self, player: str) -> list[TableSummary]:
        """The latest tables at which the player has a seat."""
        rows = self.query(
            "SELECT id, game, phase, names, updated FROM table_people JOIN tables ON id = table_id "
            "WHERE player = ? AND seated = 1 ORDER BY updated DESC LIMIT ?",
            player,
            TABLES_LISTED,
        )
        return [TableSummary(row[0], row[1], row[2], json.loads(row[3]), int(row[4])) for row in rows]

    def tables_with_words_of(self, player: str) -> list[str]:
        """Every table that holds the player's name or chat."""
        rows = self.query("SELECT table_id FROM table_people WHERE player = ? AND has_words", player)
        return [table_id for (table_id,) in rows]


def _step(seat: int, move: str, seen_by: str | None) -> Step:
    try:
        return Step(seat, move, None if seen_by is None else tuple(json.loads(seen_by)))
    except (ValueError, TypeError) as error:
        raise StorageFailure("table_damaged") from error


def statements_to_save(
    state: TableState, document: str, match_record: str | None, same_people: bool = False
) -> Iterator[Statement]:
    now = time.time()
    names = json.dumps([state.name_at(seat) for seat in range(len(state.seats))], ensure_ascii=False)
    yield (
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " (phase, names, match_id, document)"
        " = (excluded.phase, excluded.names, excluded.match_id, excluded.document)",
        (state.id, state.game_name, state.phase, names, state.match_id, document),
    )
    if not same_people:
        yield "DELETE FROM table_people WHERE table_id = ?", (state.id,)
        for entry in state.roll_call():
            yield "INSERT INTO table_people VALUES (?, ?, ?, ?, ?)", (state.id, *entry, now)
    if match_record is not None:
        yield from _statements_to_save_match(state, match_record, now)


def _statements_to_save_match(state: TableState, match_record: str, now: float) -> Iterator[Statement]:
    outcome = state.outcome
    ending = (True, outcome.winner, outcome.resigned) if outcome else (False, None, None)
    levels = json.dumps([seat.level for seat in state.seats])
    yield "DELETE FROM steps WHERE table_id = ?", (state.id,)
    # A match that is over keeps its players, whoever comes and goes at the table afterwards.
    is_open = "NOT EXISTS (SELECT 1 FROM matches WHERE id = ?1 AND over)"
    yield f"DELETE FROM match_players WHERE match_id = ?1 AND {is_open}", (state.match_id,)
    for number, seat in enumerate(state.seats):
        if seat.player is not None:
            row = (state.match_id, number, seat.player, now)
            yield f"INSERT INTO match_players SELECT ?1, ?2, ?3, ?4 WHERE {is_open}", row
    yield (
        "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET"
        " (levels, over, winner, resigned, record)"
        " = (excluded.levels, excluded.over, excluded.winner, excluded.resigned, excluded.record)"
        " WHERE NOT over",
        (state.match_id, state.game_name, levels, state.from_position, *ending, match_record),
    )
