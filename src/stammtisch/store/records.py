"""Records that people have opened from a file, and what the coach has worked out about played matches."""

import hashlib
import json

from stammtisch.coach.review import Review
from stammtisch.coach.tally import Tally
from stammtisch.store.archive import PlayedMatch
from stammtisch.store.store import Store

_MINE = "(SELECT match_id, seat, updated FROM match_players WHERE player = ? ORDER BY updated DESC LIMIT ?)"


async def keep_record(store: Store, game: str, record: str) -> str:
    """Stores a record once, under an id that only those who have it can know."""
    record_id = hashlib.sha256(record.encode()).hexdigest()[:20]
    await store.writer.write(("INSERT OR IGNORE INTO records VALUES (?, ?, ?)", (record_id, game, record)))
    return record_id


async def keep_loss(store: Store, match_id: str, seat: int, deal: int, review: Review) -> None:
    row = (match_id, seat, deal, len(review), sum(decision.loss for decision in review))
    await store.writer.write(("INSERT OR REPLACE INTO losses VALUES (?, ?, ?, ?, ?)", row))


def losses_of(store: Store, player: str, limit: int) -> dict[str, dict[int, tuple[int, float]]]:
    """By match and deal, the player's decisions and their total loss."""
    losses: dict[str, dict[int, tuple[int, float]]] = {}
    sql = f"SELECT match_id, deal, decisions, loss FROM {_MINE} JOIN losses USING (match_id, seat)"
    for match_id, deal, decisions, loss in store.query(sql, player, limit):
        losses.setdefault(match_id, {})[deal] = decisions, loss
    return losses


async def keep_tallies(store: Store, tallies: list[tuple[PlayedMatch, Tally]]) -> None:
    rows = [(match.id, match.seat, match.updated, json.dumps(tally)) for match, tally in tallies]
    await store.writer.write(*(("INSERT OR REPLACE INTO tallies VALUES (?, ?, ?, ?)", row) for row in rows))


def tallies_of(store: Store, player: str, limit: int) -> dict[str, Tally]:
    """By match. A match that has gone on since it was counted is left out."""
    sql = f"SELECT match_id, tally FROM {_MINE} JOIN tallies USING (match_id, seat, updated)"
    return {match_id: json.loads(tally) for match_id, tally in store.query(sql, player, limit)}
