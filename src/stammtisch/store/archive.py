"""Reading played matches. A deal that is not over never leaves this module."""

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


def finished_deals(store: Store, match_id: str) -> list[Deal]:
    """The deals of a match that are over, in order. This replays them, so the game must be warmed up."""
    rows = store.query("SELECT record FROM matches WHERE id = ?", match_id)
    match = record.loads(rows[0][0]) if rows else None
    if not isinstance(match, Match):
        raise Refusal("no_such_match")
    return [deal for deal in match.deals if deal.result is not None]
