"""The websocket of a table."""

from fastapi import APIRouter, WebSocket

from stammtisch.rooms.table.table import Table
from stammtisch.web import conversation, messages
from stammtisch.web.connection import Connection
from stammtisch.web.limits import Client
from stammtisch.web.site import site_of
from stammtisch.workers.warm_up import Stage

router = APIRouter()


@router.websocket("/ws/{table_id}")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    site = site_of(socket)

    async def visit(connection: Connection, client: Client) -> None:
        game = site.store.rooms.game_of(Table.KIND, table_id)
        await _compiled(site.warm_up, game, connection)
        with site.table(table_id) as table:
            if table.searches:
                await _compiled(site.warm_up.search, game, connection)
            await conversation.attend(conversation.Sender(site, table, connection, client), messages.answer)

    await conversation.hold(socket, f"/t/{table_id}", visit)


async def _compiled(stage: Stage, game: str, connection: Connection) -> None:
    if game not in stage.ready:
        connection.send({"type": "preparing"})
        await stage.wait_for(game)
