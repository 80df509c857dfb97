"""Who is asking. A device is a secret in a cookie, and only its hash goes any further."""

import re
import secrets
from contextlib import suppress

from starlette.requests import HTTPConnection
from starlette.responses import Response

from stammtisch.core.errors import StorageFailure
from stammtisch.players.player import Device
from stammtisch.web.limits import Client, client_of
from stammtisch.web.site import site_of
from stammtisch.workers.coach_pool import Asker

COOKIE = "player"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; every page renews it
SECRET = re.compile(r"[A-Za-z0-9_-]{43}")
AGENT_LENGTH = 300


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def secret_of(request: HTTPConnection) -> str | None:
    secret = request.scope.get("new_secret") or request.cookies.get(COOKIE, "")
    return secret if SECRET.fullmatch(secret) else None


def give_secret(request: HTTPConnection) -> None:
    """Makes one for a visitor who has none. `remember` then sends it."""
    if secret_of(request) is None:
        request.scope["new_secret"] = new_secret()


def remember(request: HTTPConnection, response: Response) -> Response:
    if secret := secret_of(request):
        secure = request.url.is_secure
        response.set_cookie(COOKIE, secret, COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response


def device_of(request: HTTPConnection) -> Device:
    agent = request.headers.get("user-agent", "")[:AGENT_LENGTH]
    return site_of(request).players.device(secret_of(request), agent)


async def visiting_device(request: HTTPConnection) -> Device:
    """The same, noted as being still in use. Without the database, a visitor is a stranger."""
    device = Device(None)
    with suppress(StorageFailure):
        device = device_of(request)
        await site_of(request).players.see(device)
    return device


async def enrolled_device(request: HTTPConnection) -> Device:
    """The same for a request that stores something: the device has a secret and a stored player."""
    give_secret(request)
    device = device_of(request)
    await site_of(request).enrol(client_at(request), device)
    return device


def address_of(request: HTTPConnection) -> str:
    return client_of(request.client.host if request.client else "")


def client_at(request: HTTPConnection) -> Client:
    return site_of(request).clients.at(address_of(request))


def count_request(request: HTTPConnection) -> None:
    site_of(request).clients.count_request(address_of(request))


def asker_of(request: HTTPConnection) -> Asker:
    return Asker(address_of(request), device_of(request).key)
