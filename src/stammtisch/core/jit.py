"""The decorators through which all compiled code goes."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from filelock import FileLock
from numba.core.caching import FunctionCache
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

PACKAGE = Path(__file__).parent.parent
RULES = ("core", "games")  # each calls the other

# Compiled code allocates nothing, so it needs no reference counts and can run on a GPU too.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
CALLED = OPTIONS | {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
INLINED = CALLED | {"forceinline": True}
NEVER_INLINED = CALLED | {"forceinline": False}  # left unsaid, the caller's setting would hold


class _LockedCache(FunctionCache):  # type: ignore[misc]
    """Unlocked, two processes that compile different games can give one file name to both games' code."""

    def _lock(self) -> FileLock:
        return FileLock(Path(self.cache_path) / "cache.lock")

    def load_overload(self, *what: Any) -> Any:
        with self._lock():
            return super().load_overload(*what)

    def save_overload(self, *what: Any) -> None:
        with self._lock():
            super().save_overload(*what)


def inner(function: Function) -> Function:
    """Let compiled code call this function. From Python it stays plain Python."""
    return cast(Function, register_jitable(**INLINED)(function))


def large(function: Function) -> Function:
    """Like `inner`, but not copied into each caller, which would only make compiling slow."""
    return cast(Function, register_jitable(**NEVER_INLINED)(function))


def entry(*, nogil: bool = False) -> Callable[[Function], Function]:
    """Compile a function that Python calls, and cache it on disk. Long work should set `nogil`."""

    def decorate(function: Function) -> Function:
        users_folder = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = str(cache_folder(function.__module__.split(".")[1]))
        try:
            compiled = numba.njit(nogil=nogil, no_cfunc_wrapper=True, **OPTIONS)(function)
            compiled._cache = _LockedCache(function)
            return cast(Function, compiled)
        finally:
            numba.config.CACHE_DIR = users_folder

    return decorate


@cache
def cache_folder(own_folder: str) -> Path:
    """A folder named after the sources, as numba misses changes to a callee in another file."""
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    for folder in RULES if own_folder in RULES else sorted({*RULES, "bots", own_folder}):
        for source in sorted((PACKAGE / folder).rglob("*.py")):
            digest.update(source.read_bytes())
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("stammtisch")
    return Path(root) / digest.hexdigest()[:16]
