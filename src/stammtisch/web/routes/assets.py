"""Texts, cards and other files that are the same for everyone."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse
from pydantic_core import to_json

from stammtisch import art, locale
from stammtisch.core.errors import Refusal

STATIC = Path(__file__).parent.parent / "static"

router = APIRouter()


@cache
def _catalog(language: str) -> bytes:
    return to_json(locale.catalog(language))


@cache
def _sprite(pattern: str) -> bytes:
    return art.sprite(pattern).encode()


@cache
def _tag(content: bytes) -> str:
    return f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'


def _unless_known(request: Request, content: bytes, media_type: str) -> Response:
    headers = {"etag": _tag(content)}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=media_type)


@router.get("/locale/{language}.json")
async def texts(request: Request, language: str) -> Response:
    if language not in locale.LANGUAGES:
        raise Refusal("no_such_page")
    return _unless_known(request, _catalog(language), "application/json")


@router.get("/art/{pattern}.svg")
async def cards(request: Request, pattern: str) -> Response:
    if pattern not in art.PATTERNS:
        raise Refusal("no_such_page")
    return _unless_known(request, _sprite(pattern), "image/svg+xml")


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    return FileResponse(STATIC / "manifest.webmanifest", media_type="application/manifest+json")


@router.get("/service-worker.js")
async def service_worker() -> Response:
    """At the root, as a worker controls only the pages below its own address."""
    return FileResponse(STATIC / "service-worker.js", media_type="text/javascript")


@router.get("/favicon.ico")
async def icon() -> Response:
    return FileResponse(STATIC / "art" / "icon-192.png")
