"""One live table. Changes happen one at a time, and each is on disk before anyone hears of it."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from stammtisch.core.errors import CodedError
from stammtisch.table import pacing, play, seating
from stammtisch.table.audience import Audience, Guest, News
from stammtisch.table.director import Director
from stammtisch.table.house import House
from stammtisch.table.journal import SavedTable
from stammtisch.table.keeper import Keeper
from stammtisch.table.refusal import Refusal, StorageFailure
from stammtisch.table.state import Event, TableState

Action = Callable[[TableState], list[Event]]


class Table:
    def __init__(self, house: House, saved: SavedTable) -> None:
        self.house = house
        self.audience = Audience()
        self.director = Director(self)
        self._keeper = Keeper(house.journal, saved)
        self._lock = asyncio.Lock()
        self._last_moves: dict[int, tuple[str, float]] = {}

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[TableState]:
        """The state as it is on disk. The table waits meanwhile, so take a view and let go."""
        async with self._lock:
            yield self._keeper.state

    async def change(self, action: Action, *, one_step: bool = False) -> None:
        """Applies an action, saves and tells everyone; or raises, and nothing has changed.

        `one_step` promises that the action only adds a step to the deal, which is cheaper to save.
        """
        async with self._lock:
            self._announce(await self._commit(action, one_step))

    async def move(self, player: str, move: str, at: int) -> None:
        def action(state: TableState) -> list[Event]:
            seat, now = state.require_seat(player), time.monotonic()
            last_move, last_time = self._last_moves.get(seat, ("", 0.0))
            # A fast network answers between the two taps, so the second may not be stale.
            if move == last_move and now - last_time < pacing.DOUBLE_TAP * self.house.pace:
                raise Refusal("double_tap")
            events = play.move(state, seat, move, at)
            self._last_moves[seat] = move, now
            return events

        await self.change(action, one_step=True)

    async def join(self, guest: Guest, spectator_limit: int) -> None:
        async with self._lock:
            state, news = self._keeper.state, News()
            seat = state.seat_of(guest.player)
            if seat is None and self.audience.spectators >= spectator_limit:
                raise Refusal("too_many_spectators", limit=spectator_limit)
            if seat is not None and guest.player not in self.audience.present:
                news.events.append(state.seat_event("back", seat))
                if state.seats[seat].stand_in:
                    with suppress(StorageFailure):  # they can still look at their cards
                        await self._commit(lambda state: seating.come_back(state, seat))
            self.audience.add(guest, self._keeper.state, news)
            self.director.review(self._keeper.state, news)

    async def pause_if_alone(self, guest: Guest) -> bool:
        """Stops the bots if this broken connection was the last. Returns whether it had a seat."""
        async with self._lock:
            self.director.review(self._keeper.state, News())
            return self._keeper.state.seat_of(guest.player) is not None

    async def leave(self, guest: Guest) -> None:
        async with self._lock:
            if not self.audience.remove(guest):
                return
            state = self._keeper.state
            seat = state.seat_of(guest.player)
            if seat is not None and guest.player not in self.audience.present:
                self._announce(News([state.seat_event("away", seat)]))
            else:
                self._announce(News())

    async def _commit(self, action: Action, one_step: bool = False) -> News:
        state = self._keeper.state
        deal, phase = state.deal, state.phase
        try:
            news = News(action(state))
            steps = deal.steps if deal and one_step else []
            news.deal_only = one_step and state.phase == "play"
            await (self._keeper.save_step(steps[-1]) if news.deal_only else self._keeper.save())
        except Exception as error:
            # An action refuses before it changes anything. Any other failure may have left a change.
            if isinstance(error, StorageFailure) or not isinstance(error, CodedError):
                self._keeper.roll_back()
                self._last_moves.clear()
            raise
        news.new_deal = state.deal is not deal
        news.first_step = 0 if news.new_deal else len(steps) - 1 if one_step else None
        news.is_sign = news.deal_only and steps[-1].seen_by is not None
        news.match_over = state.phase == "over" and phase != "over"
        return news

    def _announce(self, news: News) -> None:
        self.audience.tell(self._keeper.state, news)
        self.director.review(self._keeper.state, news)
