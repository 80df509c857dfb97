"""Pages and refusals in the visitor's language."""

import json
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from stammtisch import locale
from stammtisch.core.errors import CodedError, StorageFailure
from stammtisch.core.sheet import Json
from stammtisch.games import GAMES
from stammtisch.players.player import Device
from stammtisch.web import identity
from stammtisch.web.limits import COUNTED
from stammtisch.web.site import Site, site_of

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
LANGUAGE_RANGE = re.compile(r"\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?\s*")
PRIVATE = {"cache-control": "no-store"}
STATUS = {
    "no_such_device": 404,
    "no_such_page": 404,
    "no_such_table": 404,
    "no_such_game": 404,
    "no_such_match": 404,
    "no_such_slate": 404,
    "no_such_deal": 404,
    "too_large": 413,
    "record_too_large": 413,
    "coach_busy": 503,
    "too_fast": 429,
    **{f"too_many_{work}": 429 for work in COUNTED},
    "not_played_yet": 403,
    "not_today": 403,
    "no_such_puzzle": 404,
    "too_many_masters": 503,
    "internal": 500,
    "table_damaged": 500,
    "database_damaged": 503,
    "server_full": 503,
    "storage": 503,
    "disk_full": 507,
}


def private(content: Json, status: int = 200) -> Response:
    """JSON that no cache may keep. It is ASCII, since it may quote text that is not Unicode."""
    return Response(json.dumps(content), status, PRIVATE, "application/json")


def as_download(name: str) -> dict[str, str]:
    return PRIVATE | {"content-disposition": f'attachment; filename="{name}.json"'}


def about_me(site: Site, device: Device) -> Json:
    player, stored = device.player, site.store.players
    return {"name": player.name, "settings": stored.settings(player.id), "lessons": stored.lessons(player.id)}


def settings_of(request: Request) -> Json:
    with suppress(StorageFailure):
        return site_of(request).store.players.settings(identity.device_of(request).player.id)
    return {}


def language_of(request: Request) -> str:
    for chosen in (settings_of(request).get("language"), request.cookies.get("language")):
        if chosen in locale.LANGUAGES:
            return str(chosen)
    ranges = map(LANGUAGE_RANGE.fullmatch, request.headers.get("accept-language", "").lower().split(","))
    wishes = [(found[1], float(found[2] or 1)) for found in ranges if found and found[1] in locale.LANGUAGES]
    return max(wishes, key=lambda wish: wish[1])[0] if wishes else locale.LANGUAGES[0]


async def render(request: Request, template: str, status: int = 200, **context: object) -> Response:
    """A page, which also renews the visitor's secret."""
    language, config = language_of(request), site_of(request).config
    device = await identity.visiting_device(request)
    html = TEMPLATES.get_template(template).render(
        request=request,
        language=language,
        me=device.key and about_me(site_of(request), device),
        t=partial(_text, language),
        impressum=config.impressum,
        privacy=config.privacy,
        games=GAMES,
        levels=config.bots.levels,
        default_level=config.bots.default_level,
        limits=config.limits,
        **context,
    )
    # Phones leave the cookie out of some page loads, and a new one would replace it.
    # So a browser gets one only when the page's script asks.
    if "text/html" not in request.headers.get("accept", ""):
        identity.give_secret(request)
    return identity.remember(request, HTMLResponse(html, status, {"cache-control": "private, no-cache"}))


def _text(language: str, key: str, /, **arguments: object) -> str:
    return locale.text(key, language, **arguments)


async def refusal_response(request: Request, error: CodedError) -> Response:
    message = locale.text(error.key, language_of(request), **error.arguments)
    status = STATUS.get(error.code, 400)
    if request.url.path.startswith("/api/"):
        return private({"code": error.key, "arguments": error.arguments, "message": message}, status)
    return await render(request, "error.html", status, message=message)
