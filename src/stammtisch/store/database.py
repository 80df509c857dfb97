"""Opening, checking and copying the database file. Nothing here ever repairs or replaces one."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from platformdirs import user_data_path

FILE_NAME = "stammtisch.sqlite3"
APPLICATION_ID = 0x53544D54  # "STMT"

# The format version is the number of scripts applied. To change the format, add a script.
MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        phase TEXT NOT NULL,
        names TEXT NOT NULL,
        match_id TEXT,
        document TEXT NOT NULL
    );
    CREATE TABLE table_people (
        table_id TEXT NOT NULL,
        player TEXT NOT NULL,
        seated INTEGER NOT NULL,
        has_words INTEGER NOT NULL,
        updated REAL NOT NULL,
        PRIMARY KEY (table_id, player)
    ) WITHOUT ROWID;
    CREATE INDEX tables_of_player ON table_people (player, seated, updated);
    CREATE TABLE steps (
        table_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        move TEXT NOT NULL,
        seen_by TEXT,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE matches (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        levels TEXT NOT NULL,
        from_position INTEGER NOT NULL,
        over INTEGER NOT NULL,
        winner INTEGER,
        resigned INTEGER,
        record TEXT NOT NULL
    );
    CREATE TABLE match_players (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        player TEXT NOT NULL,
        updated REAL NOT NULL,
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID;
    CREATE INDEX matches_of_player ON match_players (player, updated);
    CREATE TABLE slates (
        id TEXT PRIMARY KEY,
        owner TEXT NOT NULL,
        game TEXT NOT NULL,
        names TEXT NOT NULL,
        updated REAL NOT NULL,
        document TEXT NOT NULL
    );
    CREATE INDEX slates_of_owner ON slates (owner, updated);
    """,
    """
    CREATE TABLE records (id TEXT PRIMARY KEY, game TEXT NOT NULL, record TEXT NOT NULL);
    CREATE TABLE losses (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        deal INTEGER NOT NULL,
        decisions INTEGER NOT NULL,
        loss REAL NOT NULL,
        PRIMARY KEY (match_id, seat, deal)
    ) WITHOUT ROWID;
    CREATE TABLE tallies (
        match_id TEXT NOT NULL,
        seat INTEGER NOT NULL,
        updated REAL NOT NULL,
        tally TEXT NOT NULL,
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID;
    """,
)


class DataError(Exception):
    """The data folder cannot be used. The message says why, and what to do."""


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else user_data_path("stammtisch", appauthor=False)


def is_disk_full(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "") == "SQLITE_FULL"


def is_damage(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def _data_error(path: Path, error: sqlite3.Error) -> DataError:
    if is_damage(error):
        return DataError(
            f"The database {path} is damaged ({error}) and was left as it is. "
            "Restore a backup, or move the folder away to start afresh."
        )
    return DataError(f"The database {path} cannot be used: {error}. Check the free space and permissions.")


def connect(path: Path) -> sqlite3.Connection:
    """Opens the database, in the present format. Every commit waits for the disk."""
    log_file = path.with_name(path.name + "-wal")
    if _size(log_file) and not _size(path):  # SQLite would delete the log
        raise DataError(f"The database {path} is missing or empty, but {log_file.name} still holds data.")
    try:
        connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False, timeout=0.1)
    except sqlite3.Error as error:
        raise _data_error(path, error) from error
    try:
        version = _format_version(connection, path)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")  # a deleted name is gone from the file
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
            connection.executescript(f"BEGIN; {script} {stamp} COMMIT;")
    except (sqlite3.Error, DataError) as error:
        connection.close()
        if isinstance(error, DataError):
            raise
        raise _data_error(path, error) from error
    return connection


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _format_version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    application = connection.execute("PRAGMA application_id").fetchone()[0]
    is_empty = connection.execute("SELECT count(*) FROM sqlite_schema").fetchone()[0] == 0
    if application != APPLICATION_ID and not is_empty:
        raise DataError(f"{path} is not a Stammtisch database, and was left as it is.")
    if version > len(MIGRATIONS):
        raise DataError(
            f"{path} has format {version}, and this Stammtisch reads up to {len(MIGRATIONS)}. "
            "Install a newer Stammtisch."
        )
    return version


def _holds_something_else(path: Path) -> bool:
    if not _size(path):
        return False
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as connection:
            return bool(connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID)
    except sqlite3.Error:
        return True


def back_up(folder: Path, target: Path) -> None:
    """Writes a consistent, checked copy, also while a server is writing. An older backup is replaced."""
    source = (folder / FILE_NAME).resolve()
    if not source.is_file():
        raise DataError(f"There is no database in {folder}.")
    if target.resolve().parent == source.parent and target.resolve().name.startswith(FILE_NAME):
        raise DataError(f"{target} would overwrite the live database. Choose another file.")
    if target.is_dir():
        raise DataError(f"{target} is a folder. Name a file.")
    if _holds_something_else(target):
        raise DataError(f"{target} exists and is not a backup of Stammtisch. Choose another file.")
    draft = target.with_name(f"{target.name}.{os.getpid()}.part")
    try:
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            _format_version(live, source)
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise DataError(f"The database {source} is damaged ({verdict}). No backup was written.")
        draft.replace(target)
    except sqlite3.Error as error:
        raise _data_error(source if is_damage(error) else target, error) from error
    except OSError as error:
        raise DataError(f"Cannot write {target}: {error.strerror}.") from error
    finally:
        if draft.exists():
            draft.unlink()
