"""uvicorn's websocket protocol. The app decides on the handshake, and then takes over the `Wire`.

So nothing of the framework stays in memory for an open socket, or has to be woken for a message.
"""

import asyncio
from collections.abc import Coroutine
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from starlette.types import Message, Scope
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from stammtisch.web.intake import Intake
from stammtisch.web.wire import Wire


class ServedWire(Wire):
    def __init__(self, config: Config, server_state: ServerState, app_state: object, intake: Intake) -> None:
        super().__init__(config.ws_max_size, intake)
        self._app = config.loaded_app
        self._server: Any = server_state

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._server.connections.add(self)

    def connection_lost(self, error: Exception | None) -> None:
        super().connection_lost(error)
        self._server.connections.discard(self)

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self.transport.close()

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        """Runs something that the server waits for when it stops."""
        task = asyncio.create_task(work)
        self._server.tasks.add(task)
        task.add_done_callback(self._server.tasks.discard)

    def request_received(self, data: bytes) -> None:
        self.transport.pause_reading()
        opening = ServerProtocol()
        opening.receive_data(data)
        requests = [event for event in opening.events_received() if isinstance(event, Request)]
        response = opening.accept(requests[0]) if requests else opening.reject(HTTPStatus.BAD_REQUEST, "")
        opening.parser.close()  # or only the garbage collector could free it
        if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            self.start(self._ask_the_app(self._scope(requests[0]), response))
        else:
            self._refuse(response)

    def _scope(self, request: Request) -> Scope:
        headers = request.headers.raw_items()
        return {
            "type": "websocket",
            "scheme": "ws",
            "path": unquote(request.path.partition("?")[0]),
            "query_string": b"",
            "headers": [
                (name.lower().encode(), value.encode("latin-1", "replace")) for name, value in headers
            ],
            "client": (self.transport.get_extra_info("peername") or ("", 0))[:2],
            "wire": self,
        }

    async def _ask_the_app(self, scope: Scope, acceptance: Response) -> None:
        async def receive() -> Message:
            return {"type": "websocket.connect"}

        async def send(message: Message) -> None:
            if message["type"] == "websocket.accept":
                self.open(acceptance.serialize())

        try:
            await self._app(scope, receive, send)
        finally:
            if not self.opened:
                self._refuse(ServerProtocol().reject(HTTPStatus.FORBIDDEN, ""))

    def _refuse(self, response: Response) -> None:
        if not self.transport.is_closing():
            self.transport.write(response.serialize())
            self.transport.close()
