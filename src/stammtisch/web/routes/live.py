"""The websocket of a table."""

import asyncio

from fastapi import APIRouter, WebSocket

from stammtisch.table import pacing
from stammtisch.table.table import Table
from stammtisch.web import conversation, reading
from stammtisch.web.connection import Connection
from stammtisch.web.limits import Client
from stammtisch.web.messages import MESSAGE, Sender
from stammtisch.web.site import Site, site_of

router = APIRouter()


@router.websocket("/ws/{table_id}")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    site = site_of(socket)

    async def visit(connection: Connection, client: Client) -> None:
        async with site.hall.visit(table_id, lambda: connection.send({"type": "preparing"})) as table:
            await _attend(site, table, connection, client)

    await conversation.hold(socket, f"/t/{table_id}", visit)


async def _attend(site: Site, table: Table, connection: Connection, client: Client) -> None:
    limits = site.limits
    sender = Sender(table, connection.player, limits, connection.link, client, site.coach)
    try:
        await table.join(connection, limits.spectators)
        await conversation.answer_all(
            connection, client, limits, lambda fields: reading.validate(MESSAGE, fields).answer(sender)
        )
        if await table.pause_if_alone(connection) and not connection.server_stops:
            await asyncio.sleep(pacing.AWAY_AFTER * table.house.pace)
    finally:
        await table.leave(connection)
