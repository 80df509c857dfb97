"""What an action did to a room. The store writes it down, and the audience is told it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic_core import to_json

from stammtisch.core.sheet import Json
from stammtisch.players.ledger import Entry
from stammtisch.rooms.members import ChatLine, Member


class Event(NamedTuple):
    type: str
    text: bytes  # all of it, as JSON
    seen_by: tuple[int, ...] | None  # seats; None for everyone


def event(fields: Json, seen_by: tuple[int, ...] | None = None) -> Event:
    return Event(fields["type"], to_json(fields), seen_by)


@dataclass(slots=True)
class Change:
    events: list[Event] = field(default_factory=list)
    document: bool = False  # the room's document is to be written again
    members: bool = False  # and so are its members, whose seats or rights may have changed
    moves_up: bool = False  # the room goes to the top of its people's lists
    dropped: list[Member] = field(default_factory=list)
    chat: ChatLine | None = None
    entries_kept: int | None = None  # the room's journal is cut back to so many entries
    entries: list[tuple[int, str]] = field(default_factory=list)  # and gains these, each with its number
    ledger: list[Entry] = field(default_factory=list)
    deleted: bool = False

    @property
    def journal_only(self) -> bool:
        return bool(self.entries) and not self.document

    @property
    def touches_people(self) -> bool:
        """Whether it may have changed who is where, their rights, or their chat."""
        return self.members or bool(self.chat) or not self.writes

    @property
    def writes(self) -> bool:
        return bool(self.entries or self.document or self.members or self.chat or self.deleted)

    def tell(self, *events: Json) -> "Change":
        self.events += map(event, events)
        return self
