"""Fills the disk cache for the game named on the command line. Runs as a process of its own."""

import sys
from pathlib import Path
from typing import Any

from filelock import FileLock
from numba.core.caching import Cache

from stammtisch.bots import warm_up
from stammtisch.games import GAMES


def take_turns_at_saving() -> None:
    """The games share cache indexes, and numba lets two processes give one file name to different code."""
    save = Cache.save_overload

    def save_alone(cache: Any, *what: Any) -> None:
        with FileLock(Path(cache.cache_path) / "saving.lock"):
            save(cache, *what)

    Cache.save_overload = save_alone


if __name__ == "__main__":
    take_turns_at_saving()
    warm_up(GAMES[sys.argv[1]])
