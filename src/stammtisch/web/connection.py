"""One websocket, as a guest of a table. Sending never waits: a client that stalls is dropped."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from stammtisch.core.errors import CodedError
from stammtisch.web.addresses import is_loopback

PROTOCOL = 1
UNSENT_MESSAGES = 128
CLOSING_SECONDS = 2
SERVER_STOPS = 1012


def _json_object(fields: dict[str, bytes]) -> bytes:
    """Joins values that are JSON already, as several guests share them."""
    return b"{%s}" % b",".join(b'"%s":%s' % (name.encode(), value) for name, value in fields.items())


class Connection:
    def __init__(self, socket: WebSocket, player: str | None, link: str) -> None:
        self.player = player
        self.link = link
        self.connected = True
        self.server_stops = False
        self._socket = socket
        self._shown: dict[str, bytes] = {}
        self._outbox: deque[bytes] = deque()
        self._writer: asyncio.Task[None] | None = None
        self._listening: asyncio.Timeout | None = None

    def welcome(self, parts: dict[str, bytes], events: bytes) -> None:
        self._shown = dict(parts)
        local_only = is_loopback(urlsplit(self.link).hostname)
        head = {"type": "welcome", "protocol": PROTOCOL, "link": self.link, "local_only": local_only}
        fields = {name: to_json(value) for name, value in head.items()}
        self._queue(_json_object(fields | {"state": _json_object(parts), "events": events}))

    def update(self, parts: dict[str, bytes], events: bytes) -> None:
        changed = {name: part for name, part in parts.items() if part != self._shown[name]}
        self._shown |= parts
        if changed or events != b"[]":
            self._queue(_json_object({"type": b'"update"', "state": _json_object(changed), "events": events}))

    def warn(self, refusal: CodedError, request: int | None = None) -> None:
        self.send({"type": "error", "id": request, "code": refusal.key, "arguments": refusal.arguments})

    def send(self, message: dict[str, Any]) -> None:
        self._queue(to_json(message))

    async def receive(self) -> bytes | None:
        """The next message, or None once the connection is over."""
        if not self.connected:
            return None
        try:
            async with asyncio.timeout(None) as self._listening:
                message = await self._socket.receive()
        except TimeoutError:
            return None
        finally:
            self._listening = None
        if message["type"] == "websocket.disconnect":
            self.connected, self.server_stops = False, message["code"] == SERVER_STOPS
            return None
        data: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return data

    async def close(self, code: int) -> None:
        """Sends what is left and says goodbye, unless the client has gone or does not listen."""
        with suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
            async with asyncio.timeout(CLOSING_SECONDS):
                if self.connected and self._writer is not None:
                    await self._writer
                if self.connected:
                    await self._socket.close(code)
        self._drop()

    def _queue(self, data: bytes) -> None:
        if len(self._outbox) >= UNSENT_MESSAGES:
            self._drop()
        if self.connected:
            self._outbox.append(data)
            self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while self._outbox:
                await self._socket.send_text(self._outbox.popleft().decode())
        except (WebSocketDisconnect, RuntimeError):  # what Starlette and uvicorn raise on a closed socket
            self._outbox.clear()
        self._writer = None

    def _drop(self) -> None:
        self.connected = False
        self._outbox.clear()
        if self._writer is not None:
            self._writer.cancel()
        if self._listening is not None and not self._listening.expired():
            self._listening.reschedule(0)
