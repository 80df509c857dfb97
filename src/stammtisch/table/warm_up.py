"""Gets each game's compiled code ready in the background, while the server already answers."""

import asyncio
import logging
import sys
import threading
from typing import Any

from numba.core import event

from stammtisch.bots import warm_up
from stammtisch.games import GAMES
from stammtisch.table.refusal import Refusal

log = logging.getLogger(__name__)


class _NotCached(Exception):
    pass


class _ForbidCompiling(event.Listener):  # type: ignore[misc]
    """Numba sends this event only after it has missed its disk cache."""

    def __init__(self) -> None:
        self._thread = threading.current_thread()

    def on_start(self, _: Any) -> None:
        if threading.current_thread() is self._thread:
            raise _NotCached

    def on_end(self, _: Any) -> None:
        pass


def _load_from_cache(name: str) -> bool:
    try:
        with event.install_listener("numba:compile", _ForbidCompiling()):
            warm_up(GAMES[name])
    except _NotCached:
        return False
    return True


async def _compile_in_child(name: str) -> None:
    """Compiling here would hold the GIL for many seconds, and its memory for good."""
    log.info("Compiling the rules of %s. This happens once, and tables open when it is done.", name.title())
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "stammtisch.table.precompile", name, stderr=asyncio.subprocess.DEVNULL
    )
    try:
        await child.wait()
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()


class WarmUp:
    def __init__(self) -> None:
        self.ready: set[str] = set()
        self._loading = asyncio.Lock()
        self._done = {name: asyncio.Event() for name in GAMES}

    async def run(self) -> None:
        await asyncio.gather(*map(self._prepare, GAMES))

    async def _prepare(self, name: str) -> None:
        try:
            async with self._loading:
                cached = await asyncio.to_thread(_load_from_cache, name)
            if not cached:
                await _compile_in_child(name)
                async with self._loading:
                    await asyncio.to_thread(warm_up, GAMES[name])  # raises whatever stopped the child
            self.ready.add(name)
        except Exception:
            log.exception("%s could not be compiled", name.title())
        self._done[name].set()

    async def wait_for(self, name: str) -> None:
        if name not in self._done:
            raise Refusal("no_such_game")
        await self._done[name].wait()
        if name not in self.ready:
            raise Refusal("internal")
