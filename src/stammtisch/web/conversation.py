"""What every websocket does: keep to the limits, answer each message once, and say why it closes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.websockets import WebSocket

from stammtisch.core.errors import CodedError
from stammtisch.table.refusal import Refusal
from stammtisch.web import identity, reading
from stammtisch.web.connection import Connection
from stammtisch.web.limits import Allowance, Client, Limits
from stammtisch.web.site import site_of

log = logging.getLogger(__name__)

CLOSE_CODES = {"no_such_table": 4404, "no_such_slate": 4404, "table_damaged": 4410, "slate_damaged": 4410}
LOGGED = ("server_full", "too_many_connections")
TRY_AGAIN_LATER = 1013
FLOOD_PAUSE = 0.005

Answer = Callable[[Any], Awaitable[dict[str, Any]]]


async def hold(socket: WebSocket, page: str, attend: Callable[[Connection, Client], Awaitable[None]]) -> None:
    """Keeps the socket of a page open for as long as `attend` runs."""
    site = site_of(socket)
    await socket.accept()
    connection = Connection(socket, identity.player_of(socket), site.link(socket, page))
    code = TRY_AGAIN_LATER
    try:
        with site.clients.connected(identity.address_of(socket)) as client:
            await attend(connection, client)
    except Refusal as refusal:
        if refusal.code in LOGGED:
            log.warning("Refused a connection: %s", refusal.code)
        connection.warn(refusal)
        code = CLOSE_CODES.get(refusal.code, code)
    finally:
        await connection.close(code)


async def answer_all(connection: Connection, client: Client, limits: Limits, answer: Answer) -> None:
    """Until the connection is over. `answer` takes a parsed message and returns the fields of its `ok`."""
    allowance = Allowance(limits.messages_per_second, limits.message_burst)
    while (data := await connection.receive()) is not None:
        allowed = allowance.take() and client.messages.take()
        request = None
        try:
            fields = reading.parse(data, limits.message_bytes)
            if isinstance(fields, dict) and type(fields.get("id")) is int:
                request = fields["id"]
            if not allowed:
                raise Refusal("too_fast")
            connection.send({"type": "ok", "id": request, **await answer(fields)})
        except CodedError as refusal:
            connection.warn(refusal, request)
        except Exception:
            log.exception("A message could not be handled")
            connection.warn(Refusal("internal"), request)
        # Other clients get their turn, even if this one has sent a thousand messages at once.
        await asyncio.sleep(0 if allowed else FLOOD_PAUSE)
