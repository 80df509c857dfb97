"""Slates for games with real cards: starting one, listing mine, and following one live."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from pydantic import Field, TypeAdapter

from stammtisch.core.game import Game
from stammtisch.games import GAMES
from stammtisch.scoring import BadEntry, ScoreBook, scorer_of
from stammtisch.store import slates
from stammtisch.table.people import fingerprint
from stammtisch.table.seating import game_with
from stammtisch.table.state import new_id
from stammtisch.web import conversation, identity, qr, reading, slate_messages
from stammtisch.web.connection import Connection
from stammtisch.web.limits import Client
from stammtisch.web.rendering import render
from stammtisch.web.routes.tables import PRIVATE
from stammtisch.web.site import site_of

router = APIRouter()


class NewSlate(reading.Strict):
    game: str
    names: list[str]
    options: dict[str, Any] = Field(default_factory=dict)


NEW_SLATE = TypeAdapter(NewSlate)


def _players_by_sides(game: type[Game]) -> dict[int, int]:
    """For each number of sides that a game can have, the fewest players that make it."""
    counts = sorted(game.OPTIONS["players"].values, reverse=True)
    return dict(sorted({game(players=players).sides: players for players in counts}.items()))


@router.get("/slate")
async def new_slate_page(request: Request) -> Response:
    styles = [
        {
            "game": name,
            "kind": kind,
            "options": options,
            "asked": asked,
            "sides": list(_players_by_sides(game)),
        }
        for name, game in GAMES.items()
        for kind, (options, asked) in scorer_of(name).STYLES.items()
    ]
    return render(request, "slate/new.html", styles=styles)


@router.get("/slate/{slate_id}")
async def slate_page(request: Request, slate_id: str) -> Response:
    slates.require(site_of(request).store, slate_id)
    return render(request, "slate/slate.html", slate_id=slate_id)


@router.get("/slate/{slate_id}/qr.svg")
async def slate_qr_code(request: Request, slate_id: str) -> Response:
    site = site_of(request)
    site.clients.count_request(identity.address_of(request))
    slates.require(site.store, slate_id)
    return Response(await qr.as_svg(site.link(request, f"/slate/{slate_id}")), media_type="image/svg+xml")


@router.post("/api/slates")
async def start_slate(request: Request) -> Response:
    site = site_of(request)
    limit = site.limits.message_bytes
    wish = reading.validate(NEW_SLATE, reading.parse(await reading.body_of(request, limit), limit))
    game = game_with(wish.game.strip().lower(), None, wish.options)
    players = _players_by_sides(type(game))
    if len(wish.names) not in players:
        raise BadEntry("no_such_sides", game=game.title, counts=", ".join(map(str, players)))
    book = ScoreBook(
        game_name=game.name,
        options=game.options | {"players": players[len(wish.names)]},
        names=slate_messages.side_names(wish.names, site.limits),
    )
    site.clients.count_new_table(identity.address_of(request))
    slate_id, secret = new_id(), identity.secret_of(request) or identity.new_secret()
    await slates.save(site.store, slate_id, slates.SavedSlate(fingerprint(secret), book))
    response = JSONResponse({"id": slate_id, "url": f"/slate/{slate_id}"}, 201, PRIVATE)
    identity.remember(request, response, secret)
    return response


@router.get("/api/slates")
async def my_slates(request: Request) -> Response:
    player = identity.player_of(request)
    mine = slates.slates_of(site_of(request).store, player) if player else []
    return JSONResponse(
        {"slates": [slate | {"url": f"/slate/{slate['id']}"} for slate in mine]}, headers=PRIVATE
    )


@router.websocket("/ws/slate/{slate_id}")
async def slate_socket(socket: WebSocket, slate_id: str) -> None:
    site = site_of(socket)

    async def follow(connection: Connection, client: Client) -> None:
        with site.slates.visit(slate_id, connection) as room:
            answer = partial(slate_messages.answer, room, connection.player, site.limits)
            await conversation.answer_all(connection, client, site.limits, answer)

    await conversation.hold(socket, f"/slate/{slate_id}", follow)
