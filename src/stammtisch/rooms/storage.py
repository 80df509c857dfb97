"""What a room needs of the store. Each is a document, its members and chat, and a journal of entries."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple, Protocol

from stammtisch.core.sheet import Json
from stammtisch.players.directory import PlayerRow
from stammtisch.players.player import Player
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import ChatLine, Member, Members, Standing


class MemberRow(NamedTuple):
    player: PlayerRow
    id: str
    joined: float
    standing: Standing


class SavedRoom(NamedTuple):
    id: str
    document: str
    members: list[MemberRow]
    chat: list[ChatLine]
    entries: list[str]


class RoomState(ABC):
    """All that a room remembers."""

    KIND: ClassVar[str]
    id: str
    game_name: str
    members: Members

    @property
    def listed_as(self) -> str:
        """The list of its people's rooms in which it stands."""
        return self.KIND

    @abstractmethod
    def document(self) -> str: ...

    @abstractmethod
    def summary(self) -> Json:
        """What a list of rooms shows of this one."""

    @abstractmethod
    def seat_of(self, member: Member) -> int | None:
        """None for a spectator."""

    def member_of(self, player: Player) -> Member | None:
        """Players who were joined may be several members. Then the one that matters most counts."""
        found = self.members.of(player)
        if len(found) > 1:
            found.sort(key=lambda one: (self.seat_of(one) is None, one.standing == "welcome", not one.stored))
        return found[0] if found else None


class RoomStore(Protocol):
    def load(self, kind: str, room_id: str) -> SavedRoom:
        """Raises Refusal if there is no such room."""

    def results(self, match_id: str) -> list[Json]:
        """Those of the match's deals in the ledger."""

    async def save(self, state: RoomState, change: Change) -> None:
        """Returns once the change is on disk, or raises StorageFailure and leaves nothing behind."""
