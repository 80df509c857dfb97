"""Players, their devices, codes and settings."""

import json
import time
from collections.abc import Iterable, Mapping
from typing import Any

from stammtisch.players.codes import CodeKind
from stammtisch.players.directory import DeviceRow, PlayerRow
from stammtisch.players.player import Device
from stammtisch.store.access import Access
from stammtisch.store.ledger import ADD_TO_TOTALS
from stammtisch.store.writer import Statement

_PLAYER = "players.id, name, named"
_RENAME = "UPDATE players SET name = ?2, named = ?3 WHERE id = ?1"
_NAMING_A_PLAYER = (
    *("devices", "settings", "lessons", "members"),
    *("stints", "parts", "grades", "mistakes", "attempts"),
)


def to_add(player: PlayerRow, key: str, agent: str, now: float) -> list[Statement]:
    return [
        ("INSERT OR IGNORE INTO players VALUES (?, ?, ?)", player),
        ("INSERT OR IGNORE INTO devices VALUES (?, ?, ?, ?4, ?4)", (key, player.id, agent, now)),
    ]


def to_delete(player: str) -> list[Statement]:
    owned = "SELECT room FROM members WHERE player = ? AND kind = 'slate'"
    return [
        (f"DELETE FROM rooms WHERE id IN ({owned})", (player,)),
        ("UPDATE stints SET member = NULL WHERE player = ?", (player,)),
        ("DELETE FROM players WHERE id = ?", (player,)),
    ]


class Players(Access):
    def owner_of_device(self, key: str) -> tuple[PlayerRow, float] | None:
        sql = f"SELECT seen, {_PLAYER} FROM devices JOIN players ON players.id = player WHERE key = ?"
        return next(((PlayerRow(*row), seen) for seen, *row in self.query(sql, key)), None)

    def owner_of_code(self, key: str, links_since: float) -> PlayerRow | None:
        rows = self.query(
            f"SELECT {_PLAYER} FROM codes JOIN devices ON devices.key = device "
            "JOIN players ON players.id = player WHERE codes.key = ? AND (kind = 'recovery' OR made >= ?)",
            key,
            links_since,
        )
        return PlayerRow(*rows[0]) if rows else None

    def devices(self, player: str) -> list[DeviceRow]:
        recovery = "SELECT max(made) FROM codes WHERE device = devices.key AND kind = 'recovery'"
        sql = f"SELECT key, agent, added, seen, ({recovery}) FROM devices WHERE player = ? ORDER BY added"
        return [DeviceRow(*row) for row in self.query(sql, player)]

    def settings(self, player: str) -> dict[str, Any]:
        rows = self.query("SELECT name, value FROM settings WHERE player = ?", player)
        return {name: json.loads(value) for name, value in rows}

    def lessons(self, player: str) -> list[str]:
        return self.column("SELECT lesson FROM lessons WHERE player = ?", player)

    async def add(self, device: Device) -> None:
        assert device.key is not None
        await self.writer.write(
            *to_add(PlayerRow(device.player.id, None, 0), device.key, device.agent, device.seen)
        )

    async def see(self, device: Device) -> None:
        sql = "UPDATE devices SET seen = ?, agent = coalesce(nullif(?, ''), agent) WHERE key = ?"
        await self.writer.write((sql, (device.seen, device.agent, device.key)))

    async def rename(self, player: PlayerRow) -> None:
        await self.writer.write((_RENAME, player))

    async def remember(self, player: str, settings: Mapping[str, Any], lessons: Iterable[str]) -> None:
        await self.writer.write(
            *(
                ("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", (player, name, json.dumps(value)))
                for name, value in settings.items()
            ),
            *(("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (player, lesson)) for lesson in lessons),
        )

    async def replace_code(self, device: Device, kind: CodeKind, key: str) -> None:
        theirs = "SELECT key FROM devices WHERE player = ?"
        await self.writer.write(
            (f"DELETE FROM codes WHERE kind = ? AND device IN ({theirs})", (kind, device.player.id)),
            ("INSERT INTO codes VALUES (?, ?, ?, ?)", (key, device.key, kind, time.time())),
        )

    async def join(self, device: Device, kept: str, code_key: str) -> None:
        both = (kept, device.player.id)
        other_name = "SELECT name, named FROM players WHERE id = ?2"
        await self.writer.write(
            (f"UPDATE players SET (name, named) = ({other_name}) WHERE id = ?1 AND name IS NULL", both),
            ("DELETE FROM codes WHERE key = ? AND kind = 'link'", (code_key,)),
            # A recovery code must outlive the removal of the phone that it has just replaced.
            ("UPDATE codes SET device = ? WHERE key = ?", (device.key, code_key)),
            *(
                (f"UPDATE OR IGNORE {table} SET player = ? WHERE player = ?", both)
                for table in _NAMING_A_PLAYER
            ),
            (f"INSERT INTO totals SELECT ?, game, tally FROM totals WHERE player = ? {ADD_TO_TOTALS}", both),
            ("DELETE FROM players WHERE id = ?", both[1:]),
        )

    async def remove_device(self, key: str) -> None:
        await self.writer.write(("DELETE FROM devices WHERE key = ?", (key,)))

    async def forget(self, player: str) -> None:
        await self.writer.write(
            (_RENAME, (player, None, 0)),
            ("DELETE FROM chat WHERE member IN (SELECT id FROM members WHERE player = ?)", (player,)),
        )

    async def delete(self, player: str) -> None:
        await self.writer.write(*to_delete(player))

    async def scrub(self) -> None:
        await self.writer.scrub()
