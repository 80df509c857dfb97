"""Comparing moves: at any position of a replay, and at one that was entered by hand."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import Field, TypeAdapter

from stammtisch.coach.analysis import analyse, with_open_cards
from stammtisch.coach.replay import account_alone, varied
from stammtisch.core.deal import Deal, Step
from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games import GAMES
from stammtisch.rooms.table import course, seating
from stammtisch.rooms.table.settings import Settings, Speed
from stammtisch.web import identity, qr, reading
from stammtisch.web.rendering import private, render
from stammtisch.web.routes.pages import game_named
from stammtisch.web.routes.replays import DEAL, find, replayed
from stammtisch.web.routes.tables import host_for, opened
from stammtisch.web.site import site_of

router = APIRouter()

LONGEST_LINK = 1200  # that a phone's camera still reads


class Tried(reading.Strict):
    seat: int
    move: str


class Variation(reading.Strict):
    seat: int  # at the bottom of the table
    step: int
    tried: list[Tried] = Field(default_factory=list)
    mover: int | None = None  # whose moves are compared


class Entered(reading.Strict):
    position: dict[str, Any]
    speed: Speed = "normal"


class Link(reading.Strict):
    fragment: str = Field(max_length=LONGEST_LINK, pattern="^[!-~]*$")


VARIATION, ENTERED, LINK = TypeAdapter(Variation), TypeAdapter(Entered), TypeAdapter(Link)


async def _varied(request: Request, match_id: str, number: int) -> tuple[Variation, Deal, Json]:
    wish = await reading.wish_of(request, VARIATION)
    deal = await replayed(request, await find(request, match_id, number))
    if not 0 <= wish.step <= len(deal.steps):
        raise Refusal("no_such_position")
    seats = (wish.seat, wish.mover or 0, *(made.seat for made in wish.tried))
    if not all(0 <= seat < deal.game.players for seat in seats):
        raise Refusal("no_such_seat")
    tried = [Step(made.seat, made.move) for made in wish.tried]
    asker = identity.asker_of(request)
    position, frame = await site_of(request).coach.run(asker, varied, deal, wish.step, tried, wish.seat)
    return wish, position, frame


@router.post(DEAL + "/variation")
async def variation(request: Request, match_id: str, number: int) -> Response:
    _, position, frame = await _varied(request, match_id, number)
    return private({"frame": frame, "account": position.result and account_alone(position, number).to_dict()})


@router.post(DEAL + "/analysis")
async def analysis_in_replay(request: Request, match_id: str, number: int) -> Response:
    site, (wish, position, _) = site_of(request), await _varied(request, match_id, number)
    if position.turn is None:
        raise Refusal("no_such_position")
    identity.client_at(request).count("hints")
    await site.warm_up.search.wait_for(position.game.name)
    mover = position.turn if wish.mover is None else wish.mover

    def compare() -> Json:
        analysis = analyse(position.view(mover))
        as_they_lie = with_open_cards(position, mover, (choice.move for choice in analysis))
        return analysis.to_dict() | {"open": as_they_lie}

    return private(await site.coach.run(identity.asker_of(request), compare))


@router.get("/position/{game}")
async def editor_page(request: Request, game: str) -> Response:
    return await render(request, "position.html", game=game_named(game))


async def _entered(request: Request) -> tuple[Entered, View]:
    site, wish = site_of(request), await reading.wish_of(request, ENTERED)
    identity.client_at(request).count("positions")
    for game in GAMES:
        await site.warm_up.search.wait_for(game)
    view = await site.coach.run(identity.asker_of(request), View.from_dict, wish.position)
    if view.seat is None or view.turn is None:
        raise Refusal("no_such_position")
    return wish, view


@router.post("/api/positions/analysis")
async def analysis_of_entered(request: Request) -> Response:
    _, view = await _entered(request)
    return private(
        await site_of(request).coach.run(identity.asker_of(request), lambda: analyse(view).to_dict())
    )


@router.post("/api/positions/table")
async def play_out(request: Request) -> Response:
    """Opens a table at one of the deals that fit the position."""
    site, (wish, view) = site_of(request), await _entered(request)
    if "history" in wish.position:  # its samples have no deck, which a table needs
        raise Refusal("bad_message", field="history")
    deal, level = (
        await site.coach.run(identity.asker_of(request), view.sample),
        site.config.bots.default_level,
    )
    settings = Settings(speed=wish.speed, counting_help=True)
    state = seating.new_table(view.game, {view.viewer: await host_for(request, None, level)}, settings, level)
    return await opened(request, state, course.start_from(state, deal))


@router.post("/api/positions/{game}/link")
async def link_to_share(request: Request, game: str) -> Response:
    identity.count_request(request)
    path = f"/position/{game_named(game).name}#{(await reading.wish_of(request, LINK)).fragment}"
    return private(await qr.to_share(site_of(request).link(request, path)))
