"""Opening tables, and listing mine."""

from dataclasses import asdict
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field, TypeAdapter

from stammtisch.core.game import Game
from stammtisch.core.options import Option
from stammtisch.core.sheet import Json
from stammtisch.games import GAMES
from stammtisch.players.player import Player
from stammtisch.rooms.change import Change
from stammtisch.rooms.rules import game_with
from stammtisch.rooms.table import course, seating
from stammtisch.rooms.table.settings import Settings
from stammtisch.rooms.table.state import TableState
from stammtisch.store.rooms import Listed, Rooms
from stammtisch.web import identity, reading
from stammtisch.web.rendering import private
from stammtisch.web.site import site_of

router = APIRouter(prefix="/api")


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
    config, wish = site_of(request).config, await reading.wish_of(request, NEW_TABLE)
    game = game_with(wish.game.strip().lower(), wish.preset, wish.options)
    level = config.bots.check_level(wish.level) or config.bots.default_level
    state = seating.new_table(game, {0: await host_for(request, wish.name, level)}, wish.settings, level)
    return await opened(request, state, course.new_match(state, config.chance) if wish.start else Change())


async def host_for(request: Request, typed_name: str | None, level: str) -> Player:
    """The caller, if they may open another table."""
    site = site_of(request)
    name = site.clean_name(typed_name)
    site.searching.require_room(level)
    identity.client_at(request).count("tables")
    device = await identity.enrolled_device(request)
    if name:
        await site.players.rename(device, name)
    return device.player


async def opened(request: Request, state: TableState, opening: Change) -> Response:
    await site_of(request).open_table(state, opening)
    return identity.remember(request, private({"id": state.id, "url": f"/t/{state.id}"}, 201))


@router.get("/tables")
async def my_tables(request: Request) -> Response:
    rooms, player = site_of(request).store.rooms, identity.device_of(request).player
    return private(
        {"tables": [_row(rooms, listed) for listed in rooms.of_player(TableState.KIND, player.id)]}
    )


def _row(rooms: Rooms, listed: Listed) -> Json:
    names, summary = rooms.names(listed.id), listed.summary
    return {
        "id": listed.id,
        "url": f"/t/{listed.id}",
        "game": listed.game,
        "phase": summary["phase"],
        "practice": summary["practice"],
        "deal": summary.get("deal"),  # these two are missing until a table of an earlier version is used
        "options": summary.get("options"),
        "names": [names.get(seat) for seat in range(summary["seats"])],
        "updated": int(listed.updated),
    }
