"""Slates for games with real cards: starting one, listing mine, and following one live."""

from typing import Any

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import Field, TypeAdapter

from stammtisch.core.game import Game
from stammtisch.games import GAMES
from stammtisch.rooms.members import Member, Members
from stammtisch.rooms.rules import game_with
from stammtisch.rooms.slate.state import SlateState
from stammtisch.scoring import SCORERS, BadEntry, ScoreBook
from stammtisch.web import conversation, identity, qr, reading, slate_messages
from stammtisch.web.connection import Connection
from stammtisch.web.limits import Client
from stammtisch.web.rendering import private, render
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
        for kind, (options, asked) in SCORERS[name].STYLES.items()
    ]
    return await render(request, "slate/new.html", styles=styles)


@router.get("/slate/{slate_id}")
async def slate_page(request: Request, slate_id: str) -> Response:
    site_of(request).store.rooms.game_of(SlateState.KIND, slate_id)
    return await render(request, "slate/slate.html", slate_id=slate_id)


@router.get("/slate/{slate_id}/qr.svg")
async def slate_qr_code(request: Request, slate_id: str) -> Response:
    site = site_of(request)
    identity.count_request(request)
    site.store.rooms.game_of(SlateState.KIND, slate_id)
    return Response(await qr.as_svg(site.link(request, f"/slate/{slate_id}")), media_type="image/svg+xml")


@router.post("/api/slates")
async def start_slate(request: Request) -> Response:
    site, wish = site_of(request), await reading.wish_of(request, NEW_SLATE)
    game = game_with(wish.game.strip().lower(), None, wish.options)
    players = _players_by_sides(type(game))
    if len(wish.names) not in players:
        raise BadEntry("no_such_sides", game=game.title, counts=", ".join(map(str, players)))
    book = ScoreBook(
        game_name=game.name,
        options=game.options | {"players": players[len(wish.names)]},
        names=slate_messages.side_names(wish.names, site),
    )
    identity.client_at(request).count("tables")
    owner = Member((await identity.enrolled_device(request)).player, stored=True)
    state = SlateState(book, owner.id, Members([owner]))
    await site.open_slate(state)
    return identity.remember(request, private({"id": state.id, "url": f"/slate/{state.id}"}, 201))


@router.get("/api/slates")
async def my_slates(request: Request) -> Response:
    mine = site_of(request).store.rooms.of_player(SlateState.KIND, identity.device_of(request).player.id)
    rows = [
        {"id": slate, "url": f"/slate/{slate}", "game": game, "updated": int(updated), **summary}
        for slate, game, updated, summary in mine
    ]
    return private({"slates": rows})


@router.websocket("/ws/slate/{slate_id}")
async def slate_socket(socket: WebSocket, slate_id: str) -> None:
    site = site_of(socket)

    async def follow(connection: Connection, client: Client) -> None:
        with site.slate(slate_id) as slate:
            await conversation.attend(
                conversation.Sender(site, slate, connection, client), slate_messages.answer
            )

    await conversation.hold(socket, f"/slate/{slate_id}", follow)
