"""The people connected to a table, and telling each of them what they may know."""

from dataclasses import dataclass, field
from typing import Protocol

from pydantic_core import to_json

from stammtisch.table import snapshot
from stammtisch.table.refusal import Refusal
from stammtisch.table.state import Event, TableState


class Guest(Protocol):
    """One connection, which is handed JSON. None of its methods waits, so a stalled guest holds up nobody."""

    player: str | None
    connected: bool

    def welcome(self, parts: dict[str, bytes], events: bytes) -> None: ...

    def update(self, parts: dict[str, bytes], events: bytes) -> None:
        """Passes on the parts that changed, and nothing at all if there is nothing new."""

    def warn(self, refusal: Refusal) -> None: ...


@dataclass
class News:
    """What a change has to tell: the table's own events, then those of the deal from a step on."""

    events: list[Event] = field(default_factory=list)
    first_step: int | None = None
    new_deal: bool = False
    match_over: bool = False
    deal_only: bool = False
    is_sign: bool = False
    _public: list[Event] | None = None

    def as_seen_by(self, state: TableState, seat: int | None) -> list[Event]:
        if self.is_sign:  # all other events are the same for everyone
            return self._derive(state, seat)
        if self._public is None:
            self._public = self._derive(state, None)
        return self._public

    def _derive(self, state: TableState, seat: int | None) -> list[Event]:
        events, deal = list(self.events), state.deal
        if deal is not None and self.first_step is not None:
            of_deal = deal.events(seat, self.first_step)
            events += [event for event in of_deal if self.new_deal or event["type"] != "dealt"]
        if self.match_over and state.outcome is not None:
            events.append({"type": "match_over", **state.outcome.model_dump()})
        return events


class Audience:
    def __init__(self) -> None:
        self._seats: dict[Guest, int | None] = {}  # the seat that each guest was last shown

    @property
    def spectators(self) -> int:
        return sum(seat is None for seat in self._seats.values())

    @property
    def present(self) -> set[str]:
        return {guest.player for guest in self._seats if guest.player is not None}

    @property
    def has_player(self) -> bool:
        """Whether anyone with a seat is watching right now."""
        return any(guest.connected and seat is not None for guest, seat in self._seats.items())

    def add(self, guest: Guest, state: TableState, news: News) -> None:
        self._seats[guest] = state.seat_of(guest.player)
        self.tell(state, news, newcomer=guest)

    def remove(self, guest: Guest) -> bool:
        was_here = guest in self._seats
        self._seats.pop(guest, None)
        return was_here

    def warn(self, refusal: Refusal) -> None:
        for guest in self._seats:
            guest.warn(refusal)

    def tell(self, state: TableState, news: News, newcomer: Guest | None = None) -> None:
        shown = self._seats
        seats = self._seats = {guest: state.seat_of(guest.player) for guest in shown}
        events = {seat: to_json(news.as_seen_by(state, seat)) for seat in set(seats.values())}
        # Between deals everyone gets ready in turn, and the finished deal stays as it was shown.
        deal_rests = state.phase == "between" and news.first_step is None and not newcomer and seats == shown
        deal_parts = {} if deal_rests else {seat: to_json(snapshot.deal_part(state, seat)) for seat in events}
        public = {} if news.deal_only else snapshot.public_parts(state, self.present, self.spectators)
        public_parts = {name: to_json(part) for name, part in public.items()}
        for guest, seat in seats.items():
            parts = dict(public_parts)
            if not deal_rests:
                parts["deal"] = deal_parts[seat]
            if not news.deal_only:
                parts["you"] = to_json(snapshot.you_part(state, guest.player))
            changed_hands = seat != shown[guest] and state.deal is not None
            if guest is newcomer or changed_hands:
                guest.welcome(parts, to_json(state.deal.events(seat, 0) if state.deal else []))
            else:
                guest.update(parts, events[seat])
