"""Checks Host and Origin before any route runs, and sets the headers that every answer has."""

import logging
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from stammtisch.web.addresses import is_loopback
from stammtisch.web.site import Config

log = logging.getLogger(__name__)

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = {
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
# A page asks for a sprite again whenever it draws from it, and cards must not go blank while it is offline.
SPRITES_ARE_KEPT = "max-age=86400"
FOREIGN_HOST = "This server answers only on this computer. Start it with --share or --url to let others in."
FOREIGN_ORIGIN = "Requests from other sites are refused."


def _host_name(netloc: str) -> str | None:
    try:
        parts = urlsplit(f"//{netloc}")
        return parts.hostname if parts.netloc == netloc and parts.port != 0 and "@" not in netloc else None
    except ValueError:
        return None


class Guard:
    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app = app
        self._config = config
        self._public_host = urlsplit(config.public_url or "").hostname

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        objection = self._objection(Headers(scope=scope))
        if objection is None:
            return await self._app(
                scope, receive, _with_headers(scope, send) if scope["type"] == "http" else send
            )
        if scope["type"] == "websocket":
            return await send({"type": "websocket.close"})  # before the handshake, this is a 403
        return await objection(scope, receive, send)

    def _objection(self, headers: Headers) -> PlainTextResponse | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name = _host_name(host)
        if name is None or not (self._config.any_host or is_loopback(name) or name == self._public_host):
            log.warning("Refused the host name %.80r", host)
            return PlainTextResponse(FOREIGN_HOST, 400)
        if origin is not None and origin not in (
            f"http://{host}",
            f"https://{host}",
            self._config.public_url,
        ):
            log.warning("Refused the origin %.80r", origin)
            return PlainTextResponse(FOREIGN_ORIGIN, 403)
        return None


def _with_headers(scope: Scope, send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in HEADERS.items():
                headers.setdefault(name, value)
            is_sprite = scope["path"].endswith(".svg") and message["status"] < 400
            headers.setdefault("cache-control", SPRITES_ARE_KEPT if is_sprite else "no-cache")
        await send(message)

    return send_with_headers
