"""Rooms of every kind, and each player's list of them."""

import json
import time
from collections.abc import Iterator
from typing import NamedTuple

from pydantic_core import from_json, to_json

from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.players.directory import PlayerRow
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import CHAT_LINES_KEPT, ChatLine
from stammtisch.rooms.storage import MemberRow, RoomState, SavedRoom
from stammtisch.store import ledger
from stammtisch.store.access import Access
from stammtisch.store.writer import Statement

LISTED = 30
ALL = -1

_WRITE_ROOM = (
    "INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
    " (touched, summary, document) = (excluded.touched, excluded.summary, excluded.document)"
)
# A member's player is never written again: in the database, they may have been joined with another already.
_WRITE_MEMBER = (
    "INSERT INTO members VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
    " (standing, seat) = (excluded.standing, excluded.seat)"
)
# Nothing is written for a member who has just been deleted.
_WRITE_CHAT = "INSERT INTO chat SELECT ?1, ?2, id, ?4, ?5 FROM members WHERE id = ?3"


class Listed(NamedTuple):
    id: str
    game: str
    updated: float
    summary: Json


def to_save(state: RoomState, change: Change, now: float) -> Iterator[Statement]:
    room = state.id
    if change.deleted:
        yield "DELETE FROM rooms WHERE id = ?", (room,)
        return
    if change.document:
        summary = to_json(state.summary()).decode()
        yield _WRITE_ROOM, (room, state.KIND, state.game_name, now, summary, state.document())
    for member in change.dropped:
        yield "DELETE FROM members WHERE id = ?", (member.id,)
    for member in state.members if change.members else ():
        if member.stored and not member.player.deleted:
            facts = (member.joined, member.standing, state.seat_of(member), now)
            yield _WRITE_MEMBER, (member.id, room, member.player.id, state.listed_as, *facts)
    if change.moves_up:
        yield "UPDATE members SET updated = ? WHERE room = ? AND seat IS NOT NULL", (now, room)
    if change.chat:
        yield _WRITE_CHAT, (room, *change.chat)
        yield "DELETE FROM chat WHERE room = ? AND number <= ?", (room, change.chat.number - CHAT_LINES_KEPT)
    if change.entries_kept is not None:
        yield "DELETE FROM entries WHERE room = ? AND number >= ?", (room, change.entries_kept)
    for number, entry in change.entries:
        yield "INSERT INTO entries VALUES (?, ?, ?)", (room, number, entry)
    for written in change.ledger:
        yield from ledger.to_enter(written)


class Rooms(Access):
    async def save(self, state: RoomState, change: Change) -> None:
        while change.members and (moving := [one.player for one in state.members if one.player.regrouped]):
            await moving[0].settled()
        await self.writer.write(*to_save(state, change, time.time()))
        if change.deleted:
            await self.writer.scrub()

    def game_of(self, kind: str, room_id: str) -> str:
        for game in self.column("SELECT game FROM rooms WHERE id = ? AND kind = ?", room_id, kind):
            return str(game)
        raise Refusal(f"no_such_{kind}")

    def load(self, kind: str, room_id: str) -> SavedRoom:
        self.game_of(kind, room_id)
        [document] = self.column("SELECT document FROM rooms WHERE id = ?", room_id)
        members = self.query(
            "SELECT player, name, named, members.id, joined, standing "
            "FROM members JOIN players ON players.id = player WHERE room = ? ORDER BY joined",
            room_id,
        )
        chat = self.query(
            "SELECT number, member, seat, text FROM chat WHERE room = ? ORDER BY number", room_id
        )
        return SavedRoom(
            room_id,
            document,
            [MemberRow(PlayerRow(*row[:3]), *row[3:]) for row in members],
            [ChatLine(*row) for row in chat],
            self.column("SELECT entry FROM entries WHERE room = ? ORDER BY number", room_id),
        )

    def results(self, match_id: str) -> list[Json]:
        sql = "SELECT result FROM deals WHERE match_id = ? ORDER BY number"
        return [from_json(result) for result in self.column(sql, match_id)]

    def of_player(self, kind: str, player: str, limit: int = LISTED) -> list[Listed]:
        """The rooms in which the player has a seat, latest first."""
        rows = self.query(
            "SELECT room, game, updated, summary FROM members JOIN rooms ON rooms.id = room "
            "WHERE player = ? AND members.kind = ? AND seat IS NOT NULL ORDER BY updated DESC LIMIT ?",
            player,
            kind,
            limit,
        )
        return list({row[0]: Listed._make((*row[:3], json.loads(row[3]))) for row in rows}.values())

    def names(self, room_id: str) -> dict[int, str | None]:
        """By seat."""
        sql = "SELECT seat, name FROM members JOIN players ON players.id = player WHERE room = ?"
        return dict(self.query(sql, room_id))

    def memberships(self, player: str) -> list[Json]:
        """Every table that knows the player."""
        names = ("room", "joined", "updated", "seat", "standing")
        sql = f"SELECT {', '.join(names)} FROM members WHERE player = ? AND kind = 'table' ORDER BY updated"
        return [dict(zip(("id", *names[1:]), row, strict=True)) for row in self.query(sql, player)]

    def chat_of(self, player: str) -> list[Json]:
        sql = "SELECT chat.room, text FROM members JOIN chat ON member = members.id WHERE player = ?"
        return [
            {"table": room, "text": text} for room, text in self.query(f"{sql} ORDER BY 1, number", player)
        ]
