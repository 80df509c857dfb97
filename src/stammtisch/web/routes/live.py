"""The websocket of a table."""

import asyncio
import logging

from fastapi import APIRouter, WebSocket

from stammtisch.core.errors import CodedError
from stammtisch.table import pacing
from stammtisch.table.refusal import Refusal
from stammtisch.table.table import Table
from stammtisch.web import identity, reading
from stammtisch.web.connection import Connection
from stammtisch.web.limits import Allowance, Client
from stammtisch.web.messages import MESSAGE, Sender
from stammtisch.web.site import Site, site_of

log = logging.getLogger(__name__)
router = APIRouter()

CLOSE_CODES = {"no_such_table": 4404, "table_damaged": 4410}
LOGGED = ("server_full", "too_many_connections")
TRY_AGAIN_LATER = 1013
FLOOD_PAUSE = 0.005


@router.websocket("/ws/{table_id}")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    site = site_of(socket)
    await socket.accept()
    connection = Connection(socket, identity.player_of(socket), site.link(socket, f"/t/{table_id}"))
    code = TRY_AGAIN_LATER
    try:
        with site.clients.connected(identity.address_of(socket)) as client:
            async with site.hall.visit(table_id, lambda: connection.send({"type": "preparing"})) as table:
                await _attend(site, table, connection, client)
    except Refusal as refusal:
        if refusal.code in LOGGED:
            log.warning("Refused a connection: %s", refusal.code)
        connection.warn(refusal)
        code = CLOSE_CODES.get(refusal.code, code)
    finally:
        await connection.close(code)


async def _attend(site: Site, table: Table, connection: Connection, client: Client) -> None:
    limits = site.limits
    sender = Sender(table, connection.player, limits, connection.link)
    allowance = Allowance(limits.messages_per_second, limits.message_burst)
    try:
        await table.join(connection, limits.spectators)
        while (data := await connection.receive()) is not None:
            allowed = allowance.take() and client.messages.take()
            await _answer(connection, sender, data, allowed)
            # Other clients get their turn, even if this one has sent a thousand messages at once.
            await asyncio.sleep(0 if allowed else FLOOD_PAUSE)
        if await table.pause_if_alone(connection) and not connection.server_stops:
            await asyncio.sleep(pacing.AWAY_AFTER * table.house.pace)
    finally:
        await table.leave(connection)


async def _answer(connection: Connection, sender: Sender, data: bytes, allowed: bool) -> None:
    request = None
    try:
        fields = reading.parse(data, sender.limits.message_bytes)
        if isinstance(fields, dict) and type(fields.get("id")) is int:
            request = fields["id"]
        if not allowed:
            raise Refusal("too_fast")
        reply = await reading.validate(MESSAGE, fields).answer(sender)
        connection.send({"type": "ok", "id": request, **reply})
    except CodedError as refusal:
        connection.warn(refusal, request)
    except Exception:
        log.exception("A message could not be handled")
        connection.warn(Refusal("internal"), request)
