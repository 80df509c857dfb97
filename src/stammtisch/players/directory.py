"""Finding players by their devices, and all that changes a player: name, settings, codes and deletion."""

import asyncio
import json
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol
from weakref import WeakValueDictionary

from stammtisch.core.errors import Refusal
from stammtisch.players import codes
from stammtisch.players.codes import CodeKind
from stammtisch.players.player import Device, Player

MOST_DEVICES = 50
SETTINGS_BYTES = 8192
SEEN_EVERY = 6 * 3600
_ID_LENGTH = 12


class PlayerRow(NamedTuple):
    id: str
    name: str | None
    named: float


class DeviceRow(NamedTuple):
    key: str
    agent: str
    added: float
    seen: float
    made_recovery: float | None

    @property
    def id(self) -> str:
        return self.key[:_ID_LENGTH]


class PlayerStore(Protocol):
    """Each write is whole and on disk when it returns, or raises StorageFailure."""

    def owner_of_device(self, key: str) -> tuple[PlayerRow, float] | None:
        """With the time when the device was last seen."""

    def owner_of_code(self, key: str, links_since: float) -> PlayerRow | None: ...

    def devices(self, player: str) -> list[DeviceRow]: ...

    def settings(self, player: str) -> dict[str, Any]: ...

    def lessons(self, player: str) -> list[str]: ...

    async def add(self, device: Device) -> None: ...

    async def see(self, device: Device) -> None: ...

    async def rename(self, player: PlayerRow) -> None: ...

    async def remember(self, player: str, settings: Mapping[str, Any], lessons: Iterable[str]) -> None: ...

    async def replace_code(self, device: Device, kind: CodeKind, key: str) -> None: ...

    async def join(self, device: Device, kept: str, code_key: str) -> None:
        """Gives all that the device's player has to the kept one, and uses up a link code.

        The name too, if the kept player has none.
        """

    async def remove_device(self, key: str) -> None: ...

    async def forget(self, player: str) -> None: ...

    async def delete(self, player: str) -> None: ...

    async def scrub(self) -> None:
        """Wipes what was deleted from the database's files."""


class Directory:
    def __init__(self, store: PlayerStore) -> None:
        self.store = store
        self._players: WeakValueDictionary[str, Player] = WeakValueDictionary()
        self._devices: WeakValueDictionary[str, Device] = WeakValueDictionary()
        self._regrouping = asyncio.Lock()  # held while devices change hands

    def __contains__(self, player_id: object) -> bool:
        """Whether the player is in use."""
        return player_id in self._players

    def device(self, secret: str | None, agent: str = "") -> Device:
        if secret is None:
            return Device(None)
        key = codes.fingerprint(secret)
        if (device := self._devices.get(key)) is None:
            row, seen = self.store.owner_of_device(key) or (None, 0.0)
            device = self._devices[key] = Device(key, "", seen, self.player(row) if row else Player())
        device.agent = agent or device.agent
        return device

    def player(self, row: PlayerRow) -> Player:
        return self._players.setdefault(row.id, Player(*row, stored=True)).current

    async def enrol(self, device: Device) -> Player:
        """The device's player, stored from now on."""
        if device.key is None:
            raise Refusal("cookie_needed")
        await device.player.settled()
        player = device.player
        if not player.stored:
            self._players[player.id], device.seen = player, time.time()
            await self.store.add(device)
            player.stored = True
        return player

    async def see(self, device: Device) -> None:
        """Notes that a device is still in use, a few times a day at most."""
        if device.player.stored and time.time() - device.seen > SEEN_EVERY:
            device.seen = time.time()
            await self.store.see(device)

    async def rename(self, device: Device, name: str | None) -> None:
        player = await self.enrol(device)
        if name != player.name:
            row = PlayerRow(player.id, name, time.time())
            await self.store.rename(row)
            player.name, player.named = name, row.named
            await _announce(player)

    async def remember(self, device: Device, settings: Mapping[str, Any], lessons: Iterable[str]) -> None:
        player = await self.enrol(device)
        together = [
            self.store.settings(player.id) | dict(settings),
            [*{*self.store.lessons(player.id), *lessons}],
        ]
        if len(json.dumps(together)) > SETTINGS_BYTES:
            raise Refusal("too_large", limit=SETTINGS_BYTES)
        await self.store.remember(player.id, settings, lessons)

    async def make_code(self, device: Device, kind: CodeKind) -> str:
        """A new code, in place of the player's last of this kind."""
        await self.enrol(device)
        code = codes.new_code(kind)
        await self.store.replace_code(device, kind, codes.key_of(code))
        return code

    def owner_of(self, code: str) -> Player:
        row = self.store.owner_of_code(codes.key_of(code), time.time() - codes.LINK_SECONDS)
        if row is None:
            raise Refusal("bad_code")
        return self.player(row)

    async def join(self, device: Device, code: str) -> None:
        """Makes the device's player and the code's one."""
        async with self._regrouping:
            kept = self.owner_of(code)
            other = await self.enrol(device)
            if other is kept:
                return
            if len(self.store.devices(kept.id)) + len(self.store.devices(other.id)) > MOST_DEVICES:
                raise Refusal("too_many_devices", limit=MOST_DEVICES)
            with _regrouping(other):
                await self.store.join(device, kept.id, codes.key_of(code))
            named = kept if kept.name else other
            kept.name, kept.named, other.successor = named.name, named.named, kept
            kept.watchers, other.watchers = [*kept.watchers, *other.watchers], []
        await _announce(kept)

    async def remove_device(self, device: Device, device_id: str) -> None:
        async with self._regrouping:
            player = device.player
            keys = {row.id: row.key for row in self.store.devices(player.id)}
            if device_id not in keys:
                raise Refusal("no_such_device")
            if len(keys) == 1:
                raise Refusal("last_device")
            with _regrouping(player):
                await self.store.remove_device(keys[device_id])
            self._disown(keys[device_id])
        await _announce(player)

    async def forget(self, player: Player) -> None:
        """Deletes the name and the chat."""
        player = await player.settled()
        await self.store.forget(player.id)
        player.name = None
        await _announce(player, forgotten=True)
        await self.store.scrub()

    async def delete(self, player: Player) -> None:
        async with self._regrouping:
            player = player.current
            devices = self.store.devices(player.id)
            with _regrouping(player):
                await self.store.delete(player.id)
            player.name, player.deleted = None, True
            for row in devices:
                self._disown(row.key)
        await _announce(player, forgotten=True)
        await self.store.scrub()

    def _disown(self, key: str) -> None:
        if device := self._devices.get(key):
            device.owner = Player()


@contextmanager
def _regrouping(player: Player) -> Iterator[None]:
    """Holds back other writes that name the player. They go on at the caller's next `await` after it."""
    regrouped = player.regrouped = asyncio.Event()
    try:
        yield
    finally:
        player.regrouped = None
        regrouped.set()


async def _announce(player: Player, forgotten: bool = False) -> None:
    await asyncio.gather(
        *(watcher.player_changed(player, forgotten) for watcher in dict.fromkeys(player.watchers))
    )
