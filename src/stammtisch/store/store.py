"""The data folder of one server."""

from pathlib import Path

from filelock import FileLock, Timeout

from stammtisch.store.access import Access
from stammtisch.store.coaching import Coaching
from stammtisch.store.database import FILE_NAME, DataError, connect
from stammtisch.store.days import Days
from stammtisch.store.ledger import Ledger
from stammtisch.store.players import Players
from stammtisch.store.rooms import Rooms
from stammtisch.store.writer import Writer


class Store(Access):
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
            writer = Writer(connect(folder / FILE_NAME))
            super().__init__(connect(folder / FILE_NAME), writer)
        except DataError:
            self._lock.release()
            raise
        self.file = folder / FILE_NAME
        self.players = Players(self._reader, writer)
        self.rooms = Rooms(self._reader, writer)
        self.ledger = Ledger(self._reader, writer)
        self.coaching = Coaching(self._reader, writer)
        self.days = Days(self._reader, writer)

    def close(self) -> None:
        self._reader.close()
        self.writer.close()
        self._lock.release()
