"""Download my data: all that is stored about a player, as one file."""

import asyncio
import json
from collections.abc import AsyncIterator

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from stammtisch.core import record
from stammtisch.core.sheet import Json
from stammtisch.players.record import record_of
from stammtisch.rooms.slate.slate import Slate
from stammtisch.store.ledger import Ledger, Sitter
from stammtisch.store.rooms import ALL, Listed, Rooms
from stammtisch.web import identity
from stammtisch.web.rendering import as_download
from stammtisch.web.routes.me import describe
from stammtisch.web.site import site_of

router = APIRouter()

FORMAT = {"format": "stammtisch-player", "version": 1}


@router.get("/api/me/export")
async def export(request: Request) -> Response:
    identity.client_at(request).count("exports")
    store, device = site_of(request).store, identity.device_of(request)
    player = device.player.id
    head = FORMAT | describe(request, device)
    head |= {
        "user_agents": [row.agent for row in store.players.devices(player)],
        "record": record_of(store.ledger, player),
        "tables": store.rooms.memberships(player),
        "chat": store.rooms.chat_of(player),
        "daily": [attempt._asdict() for attempt in store.days.all_attempts(player)],
        "mistakes": [
            {name: getattr(mistake, name) for name in ("match", "number", "seat", "step", "solution", "due")}
            for mistake in store.coaching.mistakes(player)
        ],
    }
    lists = {
        "slates": (_slate(store.rooms, listed) for listed in store.rooms.of_player(Slate.KIND, player, ALL)),
        "matches": (_match(store.ledger, match, player) for match in store.ledger.matches_of(player)),
    }

    async def pieces() -> AsyncIterator[str]:
        """One slate or match at a time, so that a long history holds up nobody."""
        yield json.dumps(head, indent=1).removesuffix("\n}")
        for name, items in lists.items():
            yield f',\n "{name}": ['
            for number, item in enumerate(items):
                yield f"{',' if number else ''}\n  {json.dumps(item)}"
                await asyncio.sleep(0)
            yield "\n ]"
        yield "\n}\n"

    return StreamingResponse(pieces(), headers=as_download("stammtisch"), media_type="application/json")


def _slate(rooms: Rooms, listed: Listed) -> Json:
    saved = rooms.load(Slate.KIND, listed.id)
    return {"id": saved.id, **json.loads(saved.document), "entries": list(map(json.loads, saved.entries))}


def _match(ledger: Ledger, match_id: str, player: str) -> Json:
    deals = list(map(json.loads, ledger.records(match_id)))
    sitters = (ledger.sitters(match_id, number) for number in range(1, len(deals) + 1))
    heading = ledger.heading(match_id)
    return {
        "id": match_id,
        "game": heading.game,
        "practice": heading.source != "table",
        **ledger.ending(match_id, player),
        "played_by": [[_sitter(sitter, player) for sitter in of_deal] for of_deal in sitters],
        "record": record.joined(deals) if deals else None,
    }


def _sitter(sitter: Sitter, player: str) -> Json:
    """Without other people's names, which are their data."""
    shown = {name: getattr(sitter, name) for name in ("seat", "kind", "level", "version", "steps")}
    return shown | {"me": sitter.player == player}
