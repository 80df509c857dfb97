"""The connections to a room, and telling each what it may know."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from stammtisch.core.errors import Refusal
from stammtisch.players.player import Device
from stammtisch.rooms.change import Event
from stammtisch.rooms.members import Member

Parts = dict[bytes, bytes]  # of the state that a guest is shown, by name, each as JSON


class Guest(Protocol):
    """One connection. None of its methods waits, so a stalled guest holds up nobody."""

    device: Device

    @property
    def connected(self) -> bool: ...

    def welcome(self, parts: Parts, events: bytes) -> None: ...

    def update(self, parts: Parts, events: bytes) -> None:
        """Passes on the parts that changed, and nothing at all if there is nothing new."""

    def warn(self, refusal: Refusal) -> None: ...

    def dismiss(self, refusal: Refusal) -> None:
        """Says why, and hangs up."""


class Place(NamedTuple):
    member: Member
    seat: int | None


class Audience(dict[Guest, Place]):
    """Each guest with the place from which they were last shown the room."""

    @property
    def spectators(self) -> int:
        return sum(place.seat is None for place in self.values())

    @property
    def present(self) -> set[str]:
        return {place.member.id for place in self.values()}

    @property
    def has_player(self) -> bool:
        """Whether anyone with a seat is watching right now."""
        return any(guest.connected and place.seat is not None for guest, place in self.items())

    def warn(self, refusal: Refusal) -> None:
        for guest in self:
            guest.warn(refusal)


def as_seen_by(events: Sequence[Event]) -> Callable[[int | None], bytes]:
    """For each seat, the JSON list of those events that it saw."""

    def seen_by(seat: int | None) -> bytes:
        return b"[%s]" % b",".join([text for _, text, seats in events if seats is None or seat in seats])

    if any(event.seen_by for event in events):
        return seen_by
    public = seen_by(None)
    return lambda seat: public
