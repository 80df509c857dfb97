"""Opening, checking and copying the database file. Nothing here ever repairs or replaces one."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from platformdirs import user_data_path

from stammtisch.store.ledger import add_tallies
from stammtisch.store.schema import MIGRATIONS
from stammtisch.store.writer import is_damage

FILE_NAME = "stammtisch.sqlite3"
APPLICATION_ID = 0x53544D54  # "STMT"


class DataError(Exception):
    """The data folder cannot be used. The message says why, and what to do."""


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else user_data_path("stammtisch", appauthor=False)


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
        connection.execute("PRAGMA fullfsync = ON")  # or macOS leaves it in the disk's cache
        connection.execute("PRAGMA foreign_keys = ON")
        connection.create_function("add_tallies", 2, add_tallies, deterministic=True)
        for number, (script, convert) in enumerate(MIGRATIONS[version:], start=version + 1):
            # One transaction, so that being killed in the middle leaves the format before.
            stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number};"
            connection.executescript(f"BEGIN; {script} {stamp}")
            convert(connection)
            connection.execute("COMMIT")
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
