"""What an action did to a room. The store writes it down, and the audience is told it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from stammtisch.core.sheet import Json
from stammtisch.players.ledger import Entry
from stammtisch.rooms.members import ChatLine, Member


class Event(NamedTuple):
    fields: Json
    seen_by: tuple[int, ...] | None = None  # seats; None for everyone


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
        self.events += map(Event, events)
        return self
