"""Who is asking. A player is a secret in a cookie, and only its hash goes any further."""

import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

from stammtisch.table.people import fingerprint
from stammtisch.web.limits import client_of

COOKIE = "player"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; every page renews it
SECRET = re.compile(r"[A-Za-z0-9_-]{43}")


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def secret_of(request: HTTPConnection) -> str | None:
    secret = request.cookies.get(COOKIE, "")
    return secret if SECRET.fullmatch(secret) else None


def player_of(request: HTTPConnection) -> str | None:
    secret = secret_of(request)
    return None if secret is None else fingerprint(secret)


def address_of(request: HTTPConnection) -> str:
    return client_of(request.client.host if request.client else "")


def remember(request: HTTPConnection, response: Response, secret: str) -> None:
    secure = request.url.is_secure
    response.set_cookie(COOKIE, secret, COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
