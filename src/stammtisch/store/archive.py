"""Reading played matches."""

import json
from dataclasses import dataclass

from stammtisch.core import record
from stammtisch.core.deal import Deal
from stammtisch.core.match import Match
from stammtisch.store.store import Store
from stammtisch.table.refusal import Refusal


@dataclass(frozen=True)
class PlayedMatch:
    """A match as one player took part in it. `levels` is by seat, with None for people."""

    id: str
    game: str
    seat: int
    levels: list[str | None]
    from_position: bool
    over: bool
    winner: int | None
    resigned: int | None
    updated: float


def matches_of(store: Store, player: str, limit: int) -> list[PlayedMatch]:
    """The player's latest matches, newest first."""
    rows = store.query(
        "SELECT id, game, seat, levels, from_position, over, winner, resigned, updated "
        "FROM match_players JOIN matches ON id = match_id WHERE player = ? ORDER BY updated DESC LIMIT ?",
        player,
        limit,
    )
    return [
        PlayedMatch(match_id, game, seat, json.loads(levels), bool(from_position), bool(over), *rest)
        for match_id, game, seat, levels, from_position, over, *rest in rows
    ]


def record_of(store: Store, match_id: str) -> tuple[str, str]:
    """The game and record of a played or opened match. Show nothing of it but its `finished_part`."""
    for table in ("matches", "records"):
        for game, text in store.query(f"SELECT game, record FROM {table} WHERE id = ?", match_id):
            return game, text
    raise Refusal("no_such_match")


def finished_part(text: str | bytes) -> Match:
    """A record as a match, less a deal that is not over. This replays it, so the game must be warmed up."""
    played = record.loads(text)
    match = played.game.match_from(played) if isinstance(played, Deal) else played
    if match.deal is not None and match.deal.result is None:
        match.deals.pop()
    return match


@dataclass(frozen=True)
class Company:
    """Who sat at a match, as far as one visitor may know. Only those at its table are told names."""

    seat: int  # the visitor's own, else the first person's
    levels: list[str | None]
    names: list[str | None]
    table_id: str | None


def company_of(store: Store, match_id: str, player: str | None, players: int) -> Company:
    nobody = json.dumps([None] * players)
    (levels,), *_ = store.query("SELECT levels FROM matches WHERE id = ?", match_id) or [(nobody,)]
    seats = dict(store.query("SELECT player, seat FROM match_players WHERE match_id = ?", match_id))
    (table_id, names), *_ = store.query(
        "SELECT id, names FROM table_people JOIN tables ON id = table_id WHERE player = ? AND match_id = ?",
        player,
        match_id,
    ) or [(None, nobody)]
    seat = seats.get(player, min(seats.values(), default=0))
    return Company(seat, json.loads(levels), json.loads(names), table_id)
