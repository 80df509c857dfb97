"""The pages of the table."""

from fastapi import APIRouter, Request, Response

from stammtisch.core.errors import Refusal
from stammtisch.core.game import Game
from stammtisch.games import GAMES
from stammtisch.locale import Speaker
from stammtisch.rooms.table.table import Table
from stammtisch.web import identity, qr
from stammtisch.web.rendering import language_of, render, settings_of
from stammtisch.web.site import site_of

router = APIRouter()


def game_named(name: str) -> type[Game]:
    if name.lower() not in GAMES:
        raise Refusal("no_such_game")
    return GAMES[name.lower()]


def _require_table(request: Request, table_id: str) -> None:
    site_of(request).store.rooms.game_of(Table.KIND, table_id)


@router.api_route("/", methods=["GET", "HEAD"])
async def start_page(request: Request) -> Response:
    return await render(request, "start.html")


@router.get("/new/{game}")
async def new_table_page(request: Request, game: str) -> Response:
    return await render(request, "new.html", game=game_named(game))


@router.get("/rules/{game}")
async def rules_page(request: Request, game: str) -> Response:
    """The options in the query are those of a table, whose house rules the page marks."""
    found, options = game_named(game), {}
    for name in found.OPTIONS.keys() & request.query_params.keys():
        try:
            options[name] = found.option(name).parse(request.query_params[name])
        except ValueError as error:
            raise Refusal("bad_option", name=name, reason=str(error)) from error
    table = found(**options) if options else None
    language, suits = language_of(request), settings_of(request).get("suits")
    pattern = "french" if suits == "french" else found.pattern
    return await render(
        request,
        f"rules/{found.name}.{language}.html",
        game=found,
        table=table,
        pattern=pattern,
        own_cards=Speaker(language, pattern),
        games_cards=Speaker(language, found.pattern),
    )


@router.get("/t/{table_id}")
async def table_page(request: Request, table_id: str) -> Response:
    _require_table(request, table_id)
    return await render(request, "table.html", table_id=table_id)


@router.get("/t/{table_id}/qr.svg")
async def table_qr_code(request: Request, table_id: str) -> Response:
    identity.count_request(request)
    _require_table(request, table_id)
    link = site_of(request).link(request, f"/t/{table_id}")
    return Response(await qr.as_svg(link), headers={"cache-control": "no-cache"}, media_type="image/svg+xml")
