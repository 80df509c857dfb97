"""The people whom a room knows, and their chat. A room's own data names them only by their member's id."""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from stammtisch.core.sheet import Json
from stammtisch.players.codes import new_id
from stammtisch.players.names import visible_part
from stammtisch.players.player import Player

CHAT_LINES_KEPT = 50

Standing = Literal["welcome", "removed", "sent_away"]


@dataclass(eq=False, slots=True)
class Member:
    first_player: Player
    id: str = field(default_factory=new_id)
    joined: float = field(default_factory=time.time)
    standing: Standing = "welcome"
    stored: bool = False  # a spectator is not, until they do something

    @property
    def player(self) -> Player:
        return self.first_player.current


class ChatLine(NamedTuple):
    number: int
    member: str
    seat: int | None
    text: str


class Members:
    def __init__(self, members: Iterable[Member] = (), chat: Iterable[ChatLine] = ()) -> None:
        self.chat = deque(chat, CHAT_LINES_KEPT)
        self._by_id = {member.id: member for member in members}
        self._named: tuple[object, dict[str, Json]] = (None, {})

    def __iter__(self) -> Iterator[Member]:
        return iter(self._by_id.values())

    def get(self, member_id: str | None) -> Member | None:
        return self._by_id.get(member_id or "")

    def of(self, player: Player) -> list[Member]:
        return [
            member
            for member in self._by_id.values()
            if (first := member.first_player) is player or (first.successor and first.current is player)
        ]

    def add(self, member: Member) -> Member:
        self._by_id[member.id] = member
        return member

    def drop(self, member: Member) -> None:
        del self._by_id[member.id]
        self.drop_chat(member)

    def drop_chat(self, member: Member) -> None:
        self.chat = deque((line for line in self.chat if line.member != member.id), CHAT_LINES_KEPT)

    def say(self, member: Member, seat: int | None, text: str) -> ChatLine:
        self.chat.append(ChatLine(self.chat[-1].number + 1 if self.chat else 0, member.id, seat, text))
        return self.chat[-1]

    def names(self) -> dict[str, Json]:
        """How each member is shown. Of several with one name, whoever had it here first keeps it plain."""
        facts = [(member.id, member.stored, member.player.id, member.player.name) for member in self]
        if facts != self._named[0]:
            self._named = facts, self._told_apart()
        return self._named[1]

    def _told_apart(self) -> dict[str, Json]:
        shown: dict[str, Json] = {}
        bearers: dict[tuple[str, int] | str, Player] = {}
        for member in sorted(self, key=lambda one: (not one.stored, max(one.joined, one.player.named))):
            player, number = member.player, 1
            while bearers.setdefault(_look(player.name, number), player) is not player:
                number += 1
            shown[member.id] = {"guest": member.id, "name": _numbered(player.name, number), "number": number}
        return shown


def _numbered(name: str | None, number: int) -> str | None:
    return f"{name} {number}" if name and number > 1 else name


def _look(name: str | None, number: int) -> tuple[str, int] | str:
    return visible_part(_numbered(name, number) or "") or ("nameless", number)
