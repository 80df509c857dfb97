"""An open websocket, driven straight from its transport.

ASGI makes the handshake. After it, ASGI would cost a queue, a task and the whole stack of the framework for
each message, which is more than a move does.
"""

import asyncio
from collections import deque

from starlette.websockets import WebSocket
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

SILENCE_SECONDS = 20  # before a ping, and again before giving up
UNSENT_BYTES = 256_000
UNREAD_MESSAGES = 64
CLOSING_SECONDS = 2


class HandshakeProtocol(WebSocketsSansIOProtocol):
    """uvicorn's own, except that the app gets the transport."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {"transport": transport}


class Wire(asyncio.Protocol):
    """Sending never waits: a client that stalls is dropped."""

    def __init__(self, accepted: WebSocket, largest_message: int) -> None:
        self._transport: asyncio.Transport = accepted.scope["state"]["transport"]
        self.connected = not self._transport.is_closing()
        self._loop = asyncio.get_running_loop()
        self._frames = ServerProtocol(state=State.OPEN, max_size=largest_message)
        self._inbox: deque[bytes] = deque()
        self._pieces: list[bytes] = []  # of a message that comes in several frames
        self._outbox: list[bytes] = []
        self._arrival: asyncio.Future[None] | None = None
        self._heard = self._loop.time()
        self._timer = self._loop.call_later(SILENCE_SECONDS, self._check_silence)
        self._handshake = self._transport.get_protocol()
        if self.connected:
            self._transport.set_protocol(self)

    @property
    def has_more(self) -> bool:
        return bool(self._inbox)

    async def receive(self) -> bytes | None:
        """The next message, or None once the connection is over."""
        while self.connected and not self._inbox:
            self._arrival = self._loop.create_future()
            await self._arrival
        if len(self._inbox) == UNREAD_MESSAGES and self.connected:
            self._transport.resume_reading()
        return self._inbox.popleft() if self._inbox else None

    def send(self, text: bytes) -> None:
        """All that is sent in one turn of the event loop, such as an update and its `ok`, leaves together."""
        if self.connected:
            if not self._outbox:
                self._loop.call_soon(self._flush)
            self._outbox.append(Frame(Opcode.TEXT, text).serialize(mask=False))

    def close(self, code: int) -> None:
        """Says goodbye, and gives the client a moment to answer."""
        if self.connected and self._frames.state is State.OPEN:
            self._frames.send_close(code)
            self._flush()
        self._inbox.clear()
        self._end()

    async def closed(self) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(CLOSING_SECONDS, self._transport.abort)
        while not self._transport.is_closing():
            self._arrival = self._loop.create_future()
            await self._arrival
        self._timer.cancel()

    def data_received(self, data: bytes) -> None:
        self._heard, frames = self._loop.time(), self._frames
        frames.receive_data(data)
        for frame in frames.events_received() if self.connected else ():
            if isinstance(frame, Frame) and frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._pieces.append(bytes(frame.data))
                if frame.fin:
                    self._inbox.append(b"".join(self._pieces))
                    self._pieces = []
        if frames.writes:  # a pong, or the end
            self._flush()
        if frames.eof_sent:
            self._transport.close()
            self._end()
        elif len(self._inbox) >= UNREAD_MESSAGES:
            self._transport.pause_reading()
        self._wake()

    def connection_lost(self, error: Exception | None) -> None:
        self._timer.cancel()
        self._handshake.connection_lost(error)
        self._end()

    def _end(self) -> None:
        self.connected = False
        self._wake()

    def _wake(self) -> None:
        if self._arrival is not None and not self._arrival.done():
            self._arrival.set_result(None)

    def _check_silence(self) -> None:
        silent = self._loop.time() - self._heard
        if silent >= 2 * SILENCE_SECONDS:
            self.close(CloseCode.INTERNAL_ERROR)
            return
        if silent >= SILENCE_SECONDS and self._frames.state is State.OPEN:
            self._frames.send_ping(b"")
            self._flush()
        self._timer = self._loop.call_later(
            SILENCE_SECONDS - silent % SILENCE_SECONDS + 0.1, self._check_silence
        )

    def _flush(self) -> None:
        data, self._outbox = b"".join([*self._outbox, *self._frames.data_to_send()]), []
        if not data or self._transport.is_closing():
            return
        if self._transport.get_write_buffer_size() > UNSENT_BYTES:
            self._transport.abort()
        else:
            self._transport.write(data)
