"""What every websocket does: keep to the limits, answer each message once, and say why it closes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from starlette.websockets import WebSocket
from websockets.frames import CloseCode

from stammtisch.core.errors import CodedError, Refusal
from stammtisch.core.sheet import Json
from stammtisch.players.player import Player
from stammtisch.rooms.room import Room
from stammtisch.web import identity, reading
from stammtisch.web.connection import Connection
from stammtisch.web.handshake import ServedWire
from stammtisch.web.limits import Allowance, Client
from stammtisch.web.site import Site, site_of

log = logging.getLogger(__name__)

LOGGED = ("server_full", "too_many_connections")
FLOOD_PAUSE = 0.005

SomeRoom = TypeVar("SomeRoom", bound=Room[Any])
Attend = Callable[[Connection, Client], Awaitable[None]]
Reply = Json | Awaitable[Json]  # the fields of an `ok`; or work that gives them later, and holds up nothing


@dataclass(frozen=True)
class Sender(Generic[SomeRoom]):
    site: Site
    room: SomeRoom
    connection: Connection
    client: Client

    @property
    def player(self) -> Player:
        if self.connection.device.key is None:
            raise Refusal("cookie_needed")
        return self.connection.device.player

    async def enrol(self) -> None:
        await self.site.enrol(self.client, self.connection.device)


async def hold(socket: WebSocket, page: str, attend: Attend) -> None:
    """Accepts the socket of a page, which then stays open for as long as `attend` runs."""
    site, wire = site_of(socket), cast(ServedWire, socket.scope["wire"])
    connection = Connection(wire, await identity.visiting_device(socket), site.link(socket, page))
    await socket.accept()
    wire.start(_hold(site, connection, identity.address_of(socket), attend))


async def _hold(site: Site, connection: Connection, address: str, attend: Attend) -> None:
    try:
        with site.clients.connected(address) as client:
            await attend(connection, client)
    except Refusal as refusal:
        if refusal.code in LOGGED:
            log.warning("Refused a connection: %s", refusal.code)
        connection.dismiss(refusal)
    finally:
        connection.wire.close(CloseCode.INTERNAL_ERROR)  # unless it is closed already
        await connection.wire.closed()


async def attend(
    sender: Sender[SomeRoom], answer: Callable[[Sender[SomeRoom], Any], Awaitable[Reply]]
) -> None:
    """Joins the room, and answers each parsed message until the connection is over."""
    connection, limits = sender.connection, sender.site.limits
    allowance = Allowance(limits.messages_per_second, limits.message_burst)
    try:
        await sender.room.join(connection)
        while (data := await connection.wire.receive()) is not None:
            allowed, request = allowance.take() and sender.client.messages.take(), None
            try:
                fields = reading.parse(data)
                if isinstance(fields, dict) and type(fields.get("id")) is int:
                    request = fields["id"]
                reading.require_size(data, limits.message_bytes)
                if not allowed:
                    raise Refusal("too_fast")
            except Refusal as refusal:
                connection.warn(refusal, request)
            else:
                await _reply(sender, request, answer(sender, fields))
            if connection.wire.has_more or not allowed:
                # Other clients get their turn, even if this one has sent a thousand messages at once.
                await asyncio.sleep(0 if allowed else FLOOD_PAUSE)
    finally:
        sender.room.leave(connection)


async def _reply(sender: Sender[Any], request: int | None, work: Awaitable[Reply]) -> None:
    connection = sender.connection
    try:
        reply = await work
    except CodedError as refusal:
        connection.warn(refusal, request)
    except Exception:
        log.exception("A message could not be handled")
        connection.warn(Refusal("internal"), request)
    else:
        if isinstance(reply, dict):
            connection.send({"type": "ok", "id": request, **reply})
        else:
            sender.room.start(_reply(sender, request, reply))
