"""What each part of the store works with: a connection to read from, and the writer."""

import logging
import sqlite3
from typing import Any

from stammtisch.store.writer import Writer, failure_for

log = logging.getLogger(__name__)


class Access:
    def __init__(self, reader: sqlite3.Connection, writer: Writer) -> None:
        self._reader = reader
        self.writer = writer

    def query(self, sql: str, *parameters: object) -> list[Any]:
        """Rows that are safely on disk. Use an index: this runs on the caller's thread."""
        try:
            return self._reader.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            log.error("Cannot read the database: %s", error)
            raise failure_for(error) from error

    def column(self, sql: str, *parameters: object) -> list[Any]:
        return [row[0] for row in self.query(sql, *parameters)]
