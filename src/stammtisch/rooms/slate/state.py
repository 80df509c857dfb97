"""All that a slate remembers, and what its owner can do. Each deal is one entry of the room's journal."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, TypeAdapter

from stammtisch.core.sheet import Json
from stammtisch.players.codes import new_id
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member, Members
from stammtisch.rooms.storage import RoomState, SavedRoom
from stammtisch.scoring import BadEntry, Entry, ScoreBook

_ENTRY: TypeAdapter[Entry | None] = TypeAdapter(Entry | None)  # None begins the next match


class SlateDocument(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Literal[2] = 2
    owner: str
    game_name: str
    options: dict[str, Any]
    names: list[str]
    revision: int


@dataclass
class SlateState(RoomState):
    KIND = "slate"

    book: ScoreBook
    owner: str
    members: Members
    id: str = field(default_factory=new_id)
    deleted: bool = False

    def __post_init__(self) -> None:
        self.game_name = self.book.game_name

    @classmethod
    def restore(cls, saved: SavedRoom, members: Members) -> "SlateState":
        document = SlateDocument.model_validate_json(saved.document)
        matches: list[list[Entry]] = [[]]
        for entry in map(_ENTRY.validate_json, saved.entries):
            matches[-1].append(entry) if entry else matches.append([])
        book = ScoreBook(**document.model_dump(exclude={"version", "owner"}), matches=matches)
        book.to_dict()  # checks every entry
        return cls(book, document.owner, members, saved.id)

    def document(self) -> str:
        fields = self.book.model_dump(exclude={"version", "matches"})
        return SlateDocument(owner=self.owner, **fields).model_dump_json()

    def summary(self) -> Json:
        return {"names": self.book.names}

    def seat_of(self, member: Member) -> int | None:
        return 0 if member.id == self.owner else None

    def require_owner(self, member: Member) -> None:
        if member.id != self.owner:
            raise BadEntry("not_owner")

    def as_written(self) -> Change:
        """The change that stores the whole slate."""
        lines = [entry for match in self.book.matches for entry in (None, *match)][1:]
        return Change(document=True, members=True, entries=list(enumerate(map(_encoded, lines))))

    def enter(self, entry: Entry | None) -> Change:
        """Writes a deal, or with None begins the next match."""
        number = self._lines()
        self.book = self.book.entered(entry) if entry else self.book.wiped()
        return Change(document=True, moves_up=True, entries=[(number, _encoded(entry))])

    def undo(self) -> Change:
        self.book = self.book.undone()
        return Change(document=True, entries_kept=self._lines())

    def rename(self, names: list[str]) -> Change:
        self.book = self.book.renamed(names)
        return Change(document=True)

    def forget_names(self) -> Change:
        return self.rename([str(side) for side in range(1, len(self.book.names) + 1)])

    def delete(self) -> Change:
        self.deleted = True
        return Change(deleted=True)

    def _lines(self) -> int:
        return sum(map(len, self.book.matches)) + len(self.book.matches) - 1


def _encoded(entry: Entry | None) -> str:
    return _ENTRY.dump_json(entry).decode()
