"""One websocket, as a guest of a room. Sending never waits: a client that stalls is dropped."""

import asyncio
import json
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from stammtisch.core.errors import CodedError, Refusal
from stammtisch.players.player import Device
from stammtisch.rooms.audience import Parts
from stammtisch.web.addresses import is_loopback

PROTOCOL = 1
UNSENT_BYTES = 256_000
CLOSING_SECONDS = 2
TRY_AGAIN_LATER = 1013
FINAL_CODES = {
    "sent_away": 4403,
    **dict.fromkeys(("no_such_table", "no_such_slate"), 4404),
    **dict.fromkeys(("table_damaged", "slate_damaged"), 4410),
}


class TransportSharingProtocol(WebSocketsSansIOProtocol):
    """Lets the app write to the transport. Sending through ASGI takes a task for each guest at each move."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {"transport": transport}


def _members(parts: Parts) -> bytes:
    """Joins values that are JSON already, as several guests share them."""
    return b",".join([b'"%s":%s' % (name.encode(), value) for name, value in parts.items()])


class Connection:
    def __init__(self, socket: WebSocket, device: Device, link: str) -> None:
        self.device = device
        self.link = link
        self.connected = True
        self._socket = socket
        self._transport: asyncio.Transport = socket.scope["state"]["transport"]
        self._shown: Parts = {}
        self._frames: list[bytes] = []
        self._closing: asyncio.Task[None] | None = None

    def welcome(self, parts: Parts, events: bytes) -> None:
        self._shown = dict(parts)
        local_only = is_loopback(urlsplit(self.link).hostname)
        head = {"type": "welcome", "protocol": PROTOCOL, "link": self.link, "local_only": local_only}
        self._queue(b'%s,"state":{%s},"events":%s}' % (to_json(head)[:-1], _members(parts), events))

    def update(self, parts: Parts, events: bytes) -> None:
        changed = {name: part for name, part in parts.items() if part != self._shown[name]}
        self._shown |= parts
        if changed or events != b"[]":
            self._queue(b'{"type":"update","state":{%s},"events":%s}' % (_members(changed), events))

    def warn(self, refusal: CodedError, request: int | None = None) -> None:
        error = {"type": "error", "id": request, "code": refusal.key, "arguments": refusal.arguments}
        self._queue(
            json.dumps(error).encode()
        )  # as ASCII, since arguments may quote text that is not Unicode

    def send(self, message: dict[str, Any]) -> None:
        self._queue(to_json(message))

    def dismiss(self, refusal: Refusal) -> None:
        if self.connected:
            self.warn(refusal)
            self._flush()
            self.connected = False
            self._closing = asyncio.create_task(self._close(FINAL_CODES.get(refusal.code, TRY_AGAIN_LATER)))

    async def receive(self) -> bytes | str | None:
        """The next message, or None once the connection is over."""
        message = await self._socket.receive() if self.connected else {}
        if not self.connected or message["type"] == "websocket.disconnect":
            self.connected = False
            return None
        data: bytes | str = message.get("text") or message.get("bytes") or ""
        return data

    async def closed(self) -> None:
        self.connected = False
        if self._closing:
            await self._closing

    async def _close(self, code: int) -> None:
        with suppress(
            TimeoutError, WebSocketDisconnect, RuntimeError
        ):  # the client has gone, or does not listen
            async with asyncio.timeout(CLOSING_SECONDS):
                await self._socket.close(code)

    def _queue(self, data: bytes) -> None:
        """All that is sent in one turn of the event loop, such as an update and its `ok`, leaves together."""
        if self.connected:
            if not self._frames:
                asyncio.get_running_loop().call_soon(self._flush)
            self._frames.append(Frame(Opcode.TEXT, data).serialize(mask=False))

    def _flush(self) -> None:
        frames, self._frames = self._frames, []
        if not frames or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > UNSENT_BYTES:
            self.connected = False
            self._transport.abort()
        else:
            self._transport.write(b"".join(frames))
