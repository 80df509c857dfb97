"""What a table is given: its bots, where its decks come from, and its share of the search."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from stammtisch.core.errors import Refusal
from stammtisch.rooms.room import RoomServices
from stammtisch.rooms.table.chance import Chance
from stammtisch.workers.bot_pool import BotPool, searches


class SearchingTables:
    """The tables in memory whose bots search. Their number is limited, so that none has to search less."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._tables: set[str] = set()

    def require_room(self, level: str | None, table_id: str | None = None) -> None:
        if searches(level) and table_id not in self._tables and len(self._tables) >= self._limit:
            raise Refusal("too_many_masters", limit=self._limit)

    def note(self, table_id: str, searching: bool) -> None:
        (self._tables.add if searching else self._tables.discard)(table_id)


@dataclass(frozen=True)
class TableServices:
    rooms: RoomServices
    bots: BotPool
    chance: Chance
    searching: SearchingTables
    search_compiled: Callable[[str], Awaitable[None]]  # returns once a game's search is ready
