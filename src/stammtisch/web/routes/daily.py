"""The day's deals: the same for everyone, once each."""

import time

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from stammtisch.coach import daily
from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.games import GAMES
from stammtisch.rooms.table import course, seating
from stammtisch.rooms.table.document import Daily
from stammtisch.rooms.table.settings import Settings, Speed
from stammtisch.store.days import PUZZLE
from stammtisch.web import identity, reading
from stammtisch.web.rendering import private, render
from stammtisch.web.routes.pages import game_named
from stammtisch.web.routes.tables import host_for
from stammtisch.web.site import Site, site_of

router = APIRouter()

NUMBERS = range(1, daily.DEALS + 1)


class Begin(reading.Strict):
    speed: Speed = "normal"


BEGIN = TypeAdapter(Begin)


@router.get("/daily")
async def daily_page(request: Request) -> Response:
    return await render(request, "daily.html")


@router.get("/api/daily")
async def overview(request: Request) -> Response:
    identity.count_request(request)
    site, player = site_of(request), identity.device_of(request).player.id
    day = site.calendar.today()
    due, unsolved = site.store.coaching.count_mistakes(player, time.time())
    return private(
        {
            "day": day,
            "link": site.link(request, "/daily"),
            "games": [await _of_game(site, player, day, game) for game in GAMES],
            "mistakes": {"due": due, "unsolved": unsolved},
        }
    )


async def _of_game(site: Site, player: str, day: str, game: str) -> Json:
    """How others did is told only of what the player has finished."""
    days = site.store.days
    attempts = days.attempts(player, day, game)
    finished = {number: one for number, one in attempts.items() if number and one.points is not None}
    means = days.means(day, game, without=player) if finished else {}
    deals: list[Json] = [
        {"number": number, "begun": number in attempts, "points": None} for number in NUMBERS
    ]
    for number, attempt in finished.items():
        others, mean = means.get(number, (0, None))
        deals[number - 1] |= {
            "points": attempt.points,
            "master": await site.calendar.masters_points(day, game, number),
            "others": others,
            "mean": mean,
            "replay": f"/replay/{attempt.match}/1",
        }
    total = sum(deal["points"] or 0 for deal in deals)
    place = days.rank(day, game, daily.DEALS, total) if len(finished) == daily.DEALS else None
    return {
        "game": game,
        "title": GAMES[game].title,
        "deals": deals,
        "rank": place and {"place": place[0], "of": place[1]},
        "solved": bool(attempts[PUZZLE].points) if PUZZLE in attempts else None,
    }


@router.post("/api/daily/{game}/{number:int}")
async def begin(request: Request, game: str, number: int) -> Response:
    """The player's table for that deal. Asking again gives the same one."""
    site, wish, game = site_of(request), await reading.wish_of(request, BEGIN), game_named(game).name
    if number not in NUMBERS:
        raise Refusal("no_such_deal")
    identity.count_request(request)
    day, days = site.calendar.today(), site.store.days
    player = identity.device_of(request).player
    if number not in days.attempts(player.id, day, game):
        await site.warm_up.wait_for(game)
        player, seed = await host_for(request, None, daily.LEVEL), await site.calendar.seed(day, game)
        deal, settings = daily.deal_of(game, seed, number), Settings(speed=wish.speed, catch_chance=0)
        state = seating.new_table(deal.game, {daily.SEAT: player}, settings, daily.LEVEL)
        which = Daily(day, number, daily.bot_seed(seed, number))
        await site.open_table(state, course.start_daily(state, which, deal))
    room = days.attempts(player.current.id, day, game)[number].room
    return identity.remember(request, private({"id": room, "url": f"/t/{room}"}))
