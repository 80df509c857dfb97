"""Pages and refusals in the visitor's language."""

import re
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from stammtisch import locale
from stammtisch.core.errors import CodedError
from stammtisch.games import GAMES
from stammtisch.web import identity
from stammtisch.web.site import site_of

TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
LANGUAGE_RANGE = re.compile(r"\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?\s*")
STATUS = {
    "no_such_page": 404,
    "no_such_table": 404,
    "no_such_game": 404,
    "no_such_match": 404,
    "no_such_slate": 404,
    "no_such_deal": 404,
    "too_large": 413,
    "record_too_large": 413,
    "too_many_reviews": 429,
    "too_many_records": 429,
    "coach_busy": 503,
    "too_fast": 429,
    "too_many_tables": 429,
    "internal": 500,
    "table_damaged": 500,
    "database_damaged": 503,
    "server_full": 503,
    "storage": 503,
    "disk_full": 507,
}


def language_of(request: Request) -> str:
    if (chosen := request.cookies.get("language")) in locale.LANGUAGES:
        return chosen
    ranges = map(LANGUAGE_RANGE.fullmatch, request.headers.get("accept-language", "").lower().split(","))
    wishes = [(found[1], float(found[2] or 1)) for found in ranges if found and found[1] in locale.LANGUAGES]
    return max(wishes, key=lambda wish: wish[1])[0] if wishes else locale.LANGUAGES[0]


def render(request: Request, template: str, status: int = 200, **context: object) -> HTMLResponse:
    """A page, which also gives the visitor a secret or renews theirs."""
    language, config = language_of(request), site_of(request).config
    html = TEMPLATES.get_template(template).render(
        request=request,
        language=language,
        t=partial(_text, language),
        impressum=config.impressum,
        privacy=config.privacy,
        games=GAMES,
        levels=config.bots.levels,
        default_level=config.bots.default_level,
        limits=config.limits,
        **context,
    )
    response = HTMLResponse(html, status, {"cache-control": "private, no-cache"})
    identity.remember(request, response, identity.secret_of(request) or identity.new_secret())
    return response


def _text(language: str, key: str, /, **arguments: object) -> str:
    return locale.text(key, language, **arguments)


def refusal_response(request: Request, error: CodedError) -> Response:
    message = locale.text(error.key, language_of(request), **error.arguments)
    status = STATUS.get(error.code, 400)
    if request.url.path.startswith("/api/"):
        return JSONResponse({"code": error.key, "arguments": error.arguments, "message": message}, status)
    return render(request, "error.html", status, message=message)
