"""Fills the disk cache for the stage and game named on the command line. Runs as a process of its own."""

import sys
from pathlib import Path
from typing import Any

from filelock import FileLock
from numba.core.caching import Cache

from stammtisch.bots import warm_up, warm_up_search
from stammtisch.games import GAMES

STAGES = {"rules": warm_up, "search": warm_up_search}


def take_turns_at_saving() -> None:
    """The games share cache indexes, and numba lets two processes give one file name to different code."""
    save = Cache.save_overload

    def save_alone(cache: Any, *what: Any) -> None:
        with FileLock(Path(cache.cache_path) / "saving.lock"):
            save(cache, *what)

    Cache.save_overload = save_alone


if __name__ == "__main__":
    take_turns_at_saving()
    STAGES[sys.argv[1]](GAMES[sys.argv[2]])
