"""Gets each game's compiled code ready in the background, while the server already answers."""

import asyncio
import logging
import sys
import threading
from typing import Any

from numba.core import event

from stammtisch.core.errors import Refusal
from stammtisch.games import GAMES
from stammtisch.workers.precompile import STAGES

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


def _load_from_cache(stage: str, name: str) -> bool:
    try:
        with event.install_listener("numba:compile", _ForbidCompiling()):
            STAGES[stage](GAMES[name])
    except _NotCached:
        return False
    return True


async def _compile_in_child(stage: str, name: str) -> None:
    """Compiling here would hold the GIL for many seconds, and its memory for good."""
    log.info("Compiling the %s of %s. This happens only once.", stage, GAMES[name].title)
    command = (sys.executable, "-P", "-m", "stammtisch.workers.precompile", stage, name)
    child = await asyncio.create_subprocess_exec(*command, stderr=asyncio.subprocess.DEVNULL)
    try:
        await child.wait()
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()


class Stage:
    """One part of the compiled code, for all games."""

    def __init__(self, stage: str) -> None:
        self.ready: set[str] = set()
        self._stage = stage
        self._loading = asyncio.Lock()
        self._done = {name: asyncio.Event() for name in GAMES}

    async def run(self) -> None:
        await asyncio.gather(*map(self._prepare, GAMES))

    async def wait_for(self, name: str) -> None:
        if name not in self._done:
            raise Refusal("no_such_game")
        await self._done[name].wait()
        if name not in self.ready:
            raise Refusal("internal")

    async def _prepare(self, name: str) -> None:
        try:
            async with self._loading:
                cached = await asyncio.to_thread(_load_from_cache, self._stage, name)
            if not cached:
                await _compile_in_child(self._stage, name)
                async with self._loading:  # if the child failed, this raises the same error
                    await asyncio.to_thread(STAGES[self._stage], GAMES[name])
            self.ready.add(name)
        except Exception:
            log.exception("The %s of %s could not be compiled", self._stage, GAMES[name].title)
        self._done[name].set()


class WarmUp(Stage):
    """The rules, which open a table. The search of `master` and the coach takes longer, and follows."""

    def __init__(self) -> None:
        super().__init__("rules")
        self.search = Stage("search")

    async def run(self) -> None:
        await super().run()
        await self.search.run()
