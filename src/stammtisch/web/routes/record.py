"""My record."""

from fastapi import APIRouter, Request, Response

from stammtisch.players.record import record_of
from stammtisch.web import identity
from stammtisch.web.rendering import private, render
from stammtisch.web.site import site_of

router = APIRouter()


@router.get("/record")
async def record_page(request: Request) -> Response:
    return await render(request, "career.html")


@router.get("/api/record")
async def my_record(request: Request) -> Response:
    identity.count_request(request)
    games = record_of(site_of(request).store.ledger, identity.device_of(request).player.id)
    matches = sum(game["matches"] for game in games)
    return private({"counted": matches, "total": matches, "games": games})
