"""Puts the routes together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from stammtisch.core.errors import CodedError, Refusal
from stammtisch.web.guard import Guard
from stammtisch.web.rendering import refusal_response
from stammtisch.web.routes import (
    analysis,
    assets,
    daily,
    export,
    files,
    health,
    lessons,
    live,
    me,
    pages,
    puzzles,
    record,
    replays,
    slates,
    tables,
)
from stammtisch.web.site import Site

ROUTERS = (
    live.router,
    pages.router,
    tables.router,
    lessons.router,
    slates.router,
    replays.router,
    files.router,
    analysis.router,
    daily.router,
    puzzles.router,
    record.router,
    me.router,
    export.router,
    assets.router,
    health.router,
)


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        site.start()
        yield
        await site.stop()

    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say text/plain
    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=assets.STATIC))
    app.exception_handler(CodedError)(_refused)
    app.exception_handler(404)(_not_found)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, config=site.config)
    return app


async def _refused(request: Request, error: CodedError) -> Response:
    return await refusal_response(request, error)


async def _not_found(request: Request, _: Exception) -> Response:
    return await refusal_response(request, Refusal("no_such_page"))
