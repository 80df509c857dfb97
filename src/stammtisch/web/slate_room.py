"""A slate while someone has it open: one change at a time, stored before anyone is told."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from pydantic_core import to_json

from stammtisch.scoring import BadEntry, ScoreBook
from stammtisch.store import slates
from stammtisch.store.store import Store
from stammtisch.table.pacing import DOUBLE_TAP
from stammtisch.table.refusal import Refusal
from stammtisch.web.connection import Connection

NO_EVENTS = b"[]"


class SlateRoom:
    def __init__(self, store: Store, slate_id: str, pace: float) -> None:
        self.followers: set[Connection] = set()
        self._store, self._id, self._pace = store, slate_id, pace
        self._owner, self._book = slates.load(store, slate_id)
        self._shown = to_json(self._book.to_dict())
        self._deleted = False
        self._last_change: tuple[object, float] = (None, 0.0)
        self._turn = asyncio.Lock()

    def join(self, connection: Connection, limit: int) -> None:
        owns = connection.player == self._owner
        if not owns and sum(other.player != self._owner for other in self.followers) >= limit:
            raise Refusal("too_many_spectators", limit=limit)
        self.followers.add(connection)
        connection.welcome({"slate": self._shown, "owner": to_json(owns)}, NO_EVENTS)

    async def change(
        self, player: str | None, revision: int, wish: object, change: Callable[[ScoreBook], ScoreBook]
    ) -> None:
        """`revision` is what the owner was looking at. `wish` tells a double tap from the next change."""
        async with self._turn:
            self._require_owner(player)
            last_wish, last_time = self._last_change
            repeated = revision < self._book.revision or monotonic() - last_time < DOUBLE_TAP * self._pace
            if wish == last_wish and repeated:
                raise Refusal("double_tap")
            if revision != self._book.revision:
                raise BadEntry("stale")
            book = change(self._book)
            shown = to_json(book.to_dict())
            await slates.save(self._store, self._id, slates.SavedSlate(self._owner, book))
            self._book, self._last_change = book, (wish, monotonic())
            self._show(shown)

    async def delete(self, player: str | None) -> None:
        async with self._turn:
            self._require_owner(player)
            await slates.delete(self._store, self._id)
            self._deleted = True
            self._show(to_json(None))

    def _require_owner(self, player: str | None) -> None:
        if self._deleted:
            raise Refusal("no_such_slate")
        if player != self._owner:
            raise BadEntry("not_owner")

    def _show(self, shown: bytes) -> None:
        self._shown = shown
        for follower in self.followers:
            follower.update({"slate": shown}, NO_EVENTS)


class SlateRooms:
    def __init__(self, store: Store, pace: float, spectators: int) -> None:
        self._store, self._pace, self._spectators = store, pace, spectators
        self._open: dict[str, SlateRoom] = {}

    @contextmanager
    def visit(self, slate_id: str, connection: Connection) -> Iterator[SlateRoom]:
        slates.require(self._store, slate_id)  # a deleted slate's room stays until its last follower goes
        room = self._open.get(slate_id) or SlateRoom(self._store, slate_id, self._pace)
        room.join(connection, self._spectators)
        self._open[slate_id] = room
        try:
            yield room
        finally:
            room.followers.remove(connection)
            if not room.followers:
                del self._open[slate_id]
