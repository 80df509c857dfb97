"""A websocket, driven straight from its transport. ASGI would cost more for each message than a move does."""

import asyncio
from functools import cache
from typing import cast

from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from stammtisch.web.intake import Intake

SILENCE_SECONDS = 20  # before a ping, and again before giving up
UNSENT_BYTES = 256_000
UNREAD_MESSAGES = 64
CLOSING_SECONDS = 2


@cache
def _frame_header(size: int) -> bytes:
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]


class Wire(asyncio.Protocol):
    """Sending never waits: a client that stalls is dropped."""

    transport: asyncio.Transport

    def __init__(self, largest_message: int, intake: Intake) -> None:
        self.opened = self.connected = False
        self._loop = asyncio.get_running_loop()
        self._frames = ServerProtocol(state=State.OPEN, max_size=largest_message)
        self._intake = intake
        self._unread = b""
        self._inbox: list[bytes] = []
        self._pieces: list[bytes] = []  # of a message that comes in several frames
        self._outbox: list[bytes] = []
        self._arrival: asyncio.Future[None] | None = None
        self._heard = self._loop.time()
        self._timer = self._loop.call_later(SILENCE_SECONDS, self._check_silence)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._intake.sockets += 1

    def request_received(self, data: bytes) -> None:
        """Gets the whole opening request."""
        raise NotImplementedError

    def open(self, acceptance: bytes) -> None:
        self.opened, self.connected = True, not self.transport.is_closing()
        if self.connected:
            self.transport.write(acceptance)
            self.transport.resume_reading()

    @property
    def has_more(self) -> bool:
        return bool(self._inbox)

    async def receive(self) -> bytes | None:
        """The next message, or None once the connection is over."""
        while self.connected and not self._inbox:
            self._arrival = self._loop.create_future()
            await self._arrival
        if len(self._inbox) == UNREAD_MESSAGES and self.connected:
            self.transport.resume_reading()
        return self._inbox.pop(0) if self._inbox else None

    def send(self, text: bytes) -> None:
        """All that is sent in one turn of the event loop, such as an update and its `ok`, leaves together."""
        if self.connected:
            if not self._outbox:
                self._loop.call_soon(self._flush)
            self._outbox += _frame_header(len(text)), text

    def close(self, code: int) -> None:
        """Says goodbye, and gives the client a moment to answer."""
        if self.connected and self._frames.state is State.OPEN:
            self._frames.send_close(code)
            self._flush()
        self._inbox.clear()
        self._end()

    async def closed(self) -> None:
        self._timer.cancel()
        self._timer = self._loop.call_later(CLOSING_SECONDS, self.transport.abort)
        while not self.transport.is_closing():
            self._arrival = self._loop.create_future()
            await self._arrival
        self._timer.cancel()

    def data_received(self, data: bytes) -> None:
        if not self.opened:
            self.request_received(data)
        elif self._unread:  # more must not pile up
            self._unread += data
            self._read()
        else:
            self._unread = data
            self._intake.add(self._read)

    def _read(self) -> None:
        if not self._unread:
            return
        self._heard, frames, data, self._unread = self._loop.time(), self._frames, self._unread, b""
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
            self.transport.close()
            self._end()
        elif len(self._inbox) >= UNREAD_MESSAGES and not self.transport.is_closing():
            self.transport.pause_reading()
        self._wake()

    def connection_lost(self, error: Exception | None) -> None:
        self._read()
        self._intake.sockets -= 1
        self._timer.cancel()
        self._frames.parser.close()  # or only the garbage collector could free it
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
        if silent >= SILENCE_SECONDS and self.connected:
            self._frames.send_ping(b"")
            self._flush()
        due = SILENCE_SECONDS - silent % SILENCE_SECONDS + 0.1
        self._timer = self._loop.call_later(due, self._check_silence)

    def _flush(self) -> None:
        if self._frames.writes:
            self._outbox += self._frames.data_to_send()
        data, self._outbox = b"".join(self._outbox), []
        if not data or self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() > UNSENT_BYTES:
            self.transport.abort()
        else:
            self.transport.write(data)
