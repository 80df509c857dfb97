"""A table as a room: what its guests are shown, and what follows from who is there."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from pydantic_core import to_json

from stammtisch.core.errors import StorageFailure
from stammtisch.players.player import Player
from stammtisch.rooms.audience import Parts, Place, as_seen_by
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Members
from stammtisch.rooms.room import Room
from stammtisch.rooms.storage import SavedRoom
from stammtisch.rooms.table import pacing, seating, snapshot, waiting
from stammtisch.rooms.table.director import Director
from stammtisch.rooms.table.services import TableServices
from stammtisch.rooms.table.state import Presence, TableState
from stammtisch.workers.bot_pool import searches


class Table(Room[TableState]):
    KIND = TableState.KIND

    def __init__(self, services: TableServices, origin: TableState | str) -> None:
        self.given = services
        self._presence = Presence() if isinstance(origin, str) else origin.presence
        super().__init__(services.rooms, origin)
        self.director = Director(self, services)
        self._host = self.state.host
        self._missing_owner: asyncio.Task[None] | None = None
        self._held_up: waiting.HoldUp | None = None
        self._deal: snapshot.DealParts | None = None
        services.searching.note(self.state.id, self.searches)

    @property
    def searches(self) -> bool:
        return any(map(searches, (self.state.level, *self.state.bots.values())))

    def restore(self, saved: SavedRoom, members: Members) -> TableState:
        state = TableState.restore(saved, members, self.services.store)
        state.presence = self._presence
        return state

    def admits(self, player: Player) -> bool:
        """Nobody watches a day's deal, as they may want to play it."""
        state = self.state
        return not state.daily or any(
            state.seat_of(member) is not None for member in state.members.of(player)
        )

    def tidy(self, state: TableState) -> Change:
        return seating.tidy(state)

    def close(self) -> None:
        if not self.closed:
            self.given.searching.note(self.state.id, False)
        super().close()

    def needs_welcome(self, before: Place, now: Place) -> bool:
        return before.seat != now.seat and self.state.live is not None

    def past_events(self, seat: int | None) -> bytes:
        live, notes = self.state.live, self.state.match
        if live is None and notes and notes.umschlag and not notes.deals_begun:
            return to_json([notes.umschlag])
        return as_seen_by(live.past if live else [])(seat)

    def parts(self, change: Change) -> Callable[[Place], Parts]:
        state, deal_for = self.state, self._deal_for()
        held_up, self._held_up = self._held_up, waiting.held_up(state)
        if change.journal_only and held_up == self._held_up:
            return lambda place: deal_for(place.seat)
        shared = {
            b"table": to_json(snapshot.table_part(state, self.audience.spectators)),
            b"deck": to_json(snapshot.deck_part(state)),
            b"claims": self._deal.claims if self._deal and state.live else b"null",
        }
        if not change.touches_people:
            return lambda place: shared | deal_for(place.seat)
        shared[b"chat"], host = to_json(snapshot.chat_part(state)), state.host
        return lambda place: (
            shared
            | deal_for(place.seat)
            | {
                b"you": to_json(snapshot.you_part(state, place)),
                b"guests": to_json(snapshot.guests_part(state) if place.member.id == host else None),
            }
        )

    def _deal_for(self) -> Callable[[int | None], Parts]:
        if (live := self.state.live) is None:
            return lambda seat: snapshot.NO_DEAL
        if self._deal is None or self._deal.live is not live:
            self._deal = snapshot.DealParts(self.state, live)
        self._deal.follow(self.state)
        return self._deal.of

    async def note_presence(self, change: Change) -> None:
        before, now = self._presence.guests, self.audience.present
        self._presence.guests = now
        for number, seat in enumerate(self.state.seats):
            if (seat.guest in before) != (seat.guest in now):
                change.tell(self.state.seat_event("back" if seat.guest in now else "away", number))
        with suppress(StorageFailure):  # they can still look at their cards
            await self.commit(waiting.take_seats_back)
        self._watch_owner()
        state, former, self._host = self.state, self._host, self.state.host
        if self._host != former and (host := state.seat_of_guest(self._host)) is not None:
            change.tell(state.seat_event("host", host))
        self.given.searching.note(state.id, self.searches)

    def after_telling(self, change: Change) -> None:
        self.director.review(change)

    def _watch_owner(self) -> None:
        at_hand = self.state.at_hand
        if self.state.owner in at_hand:
            self._presence.owner_missed = False
            if self._missing_owner:
                self._missing_owner.cancel()
            self._missing_owner = None
        elif at_hand and not self._missing_owner:
            self._missing_owner = self.start(self._pass_the_role_on())

    async def _pass_the_role_on(self) -> None:
        def miss_owner(state: TableState) -> Change:
            state.presence.owner_missed = True
            return Change()

        await asyncio.sleep(pacing.HOST_MISSED_AFTER * self.services.pace)
        await self.change(miss_owner)
