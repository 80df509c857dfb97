"""The rooms that are in memory. One is loaded when somebody comes, and dropped when idle."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

from stammtisch.core.errors import Refusal
from stammtisch.rooms.change import Change
from stammtisch.rooms.room import Room

log = logging.getLogger(__name__)

SomeRoom = TypeVar("SomeRoom", bound=Room[Any])


class Registry:
    def __init__(self, capacity: int, idle_seconds: float) -> None:
        self._capacity = capacity
        self._idle_seconds = idle_seconds
        self._rooms: dict[str, Room[Any]] = {}
        self._visitors: Counter[str] = Counter()
        self._idle: dict[str, asyncio.TimerHandle] = {}  # longest idle first

    def __len__(self) -> int:
        return len(self._rooms)

    def __contains__(self, room_id: object) -> bool:
        return room_id in self._rooms

    async def open(self, room_id: str, make: Callable[[], Room[Any]], opening: Change) -> None:
        """Stores a new room."""
        with self.visit(room_id, make) as room:
            await room.change(lambda _: opening)
        log.info("Opened a %s %s, %s…", room.state.game_name, room.KIND, room_id[:4])

    @contextmanager
    def visit(self, room_id: str, load: Callable[[], SomeRoom]) -> Iterator[SomeRoom]:
        """The live room, which stays in memory meanwhile."""
        if room_id not in self._rooms:
            self._make_room()
        if room_id not in self._rooms or self._rooms[room_id].closed:
            self._rooms[room_id] = load()
        if room_id in self._idle:
            self._idle.pop(room_id).cancel()
        self._visitors[room_id] += 1
        try:
            yield cast(SomeRoom, self._rooms[room_id])
        finally:
            self._visitors[room_id] -= 1
            if not self._visitors[room_id]:
                del self._visitors[room_id]
                self._drop_later(room_id)

    def close(self) -> None:
        for room in self._rooms.values():
            room.close()

    def _make_room(self) -> None:
        if len(self._rooms) < self._capacity:
            return
        resting = next((room_id for room_id in self._idle if not self._rooms[room_id].lock.locked()), None)
        if resting is None:
            raise Refusal("server_full")
        self._drop(resting)

    def _drop_later(self, room_id: str) -> None:
        self._idle[room_id] = asyncio.get_running_loop().call_later(self._idle_seconds, self._drop, room_id)

    def _drop(self, room_id: str) -> None:
        self._idle.pop(room_id).cancel()
        if self._rooms[room_id].lock.locked():  # a copy loaded now would miss the write under way
            self._drop_later(room_id)
        else:
            self._rooms.pop(room_id).close()
