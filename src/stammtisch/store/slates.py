"""Slates for games with real cards. Each is one versioned document."""

import json
import time
from typing import NamedTuple

from stammtisch.core.sheet import Json
from stammtisch.scoring import ScoreBook
from stammtisch.store.store import Store
from stammtisch.table.refusal import Refusal

SLATES_LISTED = 30


class SavedSlate(NamedTuple):
    owner: str
    book: ScoreBook


async def save(store: Store, slate_id: str, slate: SavedSlate) -> None:
    owner, book = slate
    names = json.dumps(book.names, ensure_ascii=False)
    row = (slate_id, owner, book.game_name, names, time.time(), book.model_dump_json())
    await store.writer.write(("INSERT OR REPLACE INTO slates VALUES (?, ?, ?, ?, ?, ?)", row))


async def delete(store: Store, slate_id: str) -> None:
    await store.writer.write(("DELETE FROM slates WHERE id = ?", (slate_id,)))
    await store.writer.scrub()


def require(store: Store, slate_id: str) -> None:
    if not store.query("SELECT 1 FROM slates WHERE id = ?", slate_id):
        raise Refusal("no_such_slate")


def load(store: Store, slate_id: str) -> SavedSlate:
    require(store, slate_id)
    [(owner, document)] = store.query("SELECT owner, document FROM slates WHERE id = ?", slate_id)
    try:
        book = ScoreBook.model_validate_json(document)
        book.to_dict()
    except ValueError as error:
        raise Refusal("slate_damaged") from error
    return SavedSlate(owner, book)


def slates_of(store: Store, owner: str) -> list[Json]:
    """The owner's latest slates."""
    rows = store.query(
        "SELECT id, game, names, updated FROM slates WHERE owner = ? ORDER BY updated DESC LIMIT ?",
        owner,
        SLATES_LISTED,
    )
    return [
        {"id": row[0], "game": row[1], "names": json.loads(row[2]), "updated": int(row[3])} for row in rows
    ]
