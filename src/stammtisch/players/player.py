"""A player and a device while they are in use. Everyone who has to do with one holds the same object."""

import asyncio
from dataclasses import dataclass, field
from typing import Protocol

from stammtisch.players.codes import new_id


class Watcher(Protocol):
    async def player_changed(self, player: "Player", forgotten: bool) -> None:
        """The player has a new name, has lost a device, has become another, or is to be forgotten."""


@dataclass(eq=False, slots=True, weakref_slot=True)
class Player:
    id: str = field(default_factory=new_id)
    name: str | None = None
    named: float = 0  # when the name was taken
    stored: bool = False  # a visitor is stored only once they do something
    deleted: bool = False
    successor: "Player | None" = None  # whom this player was joined with
    watchers: list[Watcher] = field(default_factory=list)
    regrouped: asyncio.Event | None = None  # while a write that takes them or a device away is under way

    @property
    def current(self) -> "Player":
        return self if self.successor is None else self.successor.current

    async def settled(self) -> "Player":
        """Who they are once memory and database agree. A write that names them any sooner would miss."""
        while regrouped := self.current.regrouped:
            await regrouped.wait()
        return self.current


@dataclass(eq=False, slots=True, weakref_slot=True)
class Device:
    """A browser or program, known by the fingerprint of its secret. Without one it can only watch."""

    key: str | None
    agent: str = ""
    seen: float = 0
    owner: Player = field(default_factory=Player)

    @property
    def player(self) -> Player:
        return self.owner.current
