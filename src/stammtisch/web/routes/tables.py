"""Opening tables, listing mine, and being forgotten."""

from dataclasses import asdict
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field, TypeAdapter

from stammtisch.core.game import Game
from stammtisch.core.options import Option
from stammtisch.games import GAMES
from stammtisch.table import people, play, seating
from stammtisch.table.settings import Settings
from stammtisch.table.state import TableState
from stammtisch.web import identity, reading
from stammtisch.web.site import site_of

router = APIRouter(prefix="/api")

PRIVATE = {"cache-control": "no-store"}


class NewTable(reading.Strict):
    game: str
    preset: str | None = None
    options: dict[str, Any] = Field(default_factory=dict)
    settings: Settings = Settings()
    name: str | None = None
    level: str | None = None
    start: bool = True


NEW_TABLE = TypeAdapter(NewTable)


@router.get("/games")
async def describe_games(request: Request) -> Response:
    config = site_of(request).config
    return JSONResponse(
        {
            "games": {name: _describe(game) for name, game in GAMES.items()},
            "levels": config.bots.levels,
            "default_level": config.bots.default_level,
            "limits": asdict(config.limits),
        }
    )


def _describe(game: type[Game]) -> dict[str, object]:
    traits = ("title", "first_preset", "clockwise", "can_knock", "grave_moves")
    options = {name: _describe_option(option) for name, option in game.OPTIONS.items()}
    return {trait: getattr(game, trait) for trait in traits} | {"options": options, "presets": game.PRESETS}


def _describe_option(option: Option[Any]) -> dict[str, object]:
    if isinstance(option.values, range):
        return {"default": option.default, "min": option.values[0], "max": option.values[-1]}
    return {"default": option.default, "values": option.values}


@router.post("/tables")
async def open_table(request: Request) -> Response:
    site = site_of(request)
    limit, bots = site.limits.message_bytes, site.config.bots
    wish = reading.validate(NEW_TABLE, reading.parse(await reading.body_of(request, limit), limit))
    game = seating.game_with(wish.game.strip().lower(), wish.preset, wish.options)
    name = reading.clean_name(wish.name, site.limits)
    secret = identity.secret_of(request) or identity.new_secret()
    host = people.fingerprint(secret)
    state = seating.new_table(
        game, host, name, wish.settings, bots.check_level(wish.level) or bots.default_level
    )
    if wish.start:
        play.start(state, host, None, site.config.chance)
    return await opened(request, state, secret)


async def opened(request: Request, state: TableState, secret: str) -> Response:
    """Stores a new table within the client's limit, and answers with its address."""
    site = site_of(request)
    site.clients.count_new_table(identity.address_of(request))
    await site.hall.open(state)
    response = JSONResponse({"id": state.id, "url": f"/t/{state.id}"}, 201, PRIVATE)
    identity.remember(request, response, secret)
    return response


@router.get("/tables")
async def my_tables(request: Request) -> Response:
    player = identity.player_of(request)
    tables = site_of(request).store.tables_of(player) if player else []
    listed = [asdict(table) | {"url": f"/t/{table.id}"} for table in tables]
    return JSONResponse({"tables": listed}, headers=PRIVATE)


@router.post("/forget")
async def forget_me(request: Request) -> Response:
    site, player = site_of(request), identity.player_of(request)
    if player is not None and (table_ids := site.store.tables_with_words_of(player)):
        for table_id in table_ids:
            async with site.hall.visit(table_id) as table:
                await table.change(partial(people.forget, player=player))
        await site.store.writer.scrub()
    return Response(status_code=204)
