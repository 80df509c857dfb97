"""The day's puzzle of each game, and a player's own mistakes."""

import re
import time
from typing import NamedTuple, cast

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from stammtisch.coach.analysis import analyse
from stammtisch.coach.lore import name_in
from stammtisch.core import record
from stammtisch.core.deal import Deal
from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.store.coaching import Mistake
from stammtisch.web import identity, reading
from stammtisch.web.rendering import private, render
from stammtisch.web.routes.pages import game_named
from stammtisch.web.site import site_of

router = APIRouter()

MINE = "mine"
RETURNS_AFTER = 12 * 3600


class Answer(reading.Strict):
    id: str  # of the puzzle that was shown, as the day or the next mistake may have changed since
    move: str


ANSWER = TypeAdapter(Answer)


class Found(NamedTuple):
    id: str
    deal: Deal
    seat: int
    solution: str
    mistake: Mistake | None = None


async def _find(request: Request, kind: str, wanted: str | None = None) -> Found:
    identity.count_request(request)
    site, asker = site_of(request), identity.asker_of(request)
    if kind != MINE:
        game, day = game_named(kind).name, site.calendar.today()
        if wanted not in (None, day) and site.store.days.value(str(wanted), game, "puzzle") is None:
            raise Refusal("no_such_puzzle")
        stored = await site.calendar.puzzle(wanted or day, game)
        await site.warm_up.wait_for(game)
        deal = await site.coach.run(asker, record.loads, stored["record"])
        return Found(wanted or day, cast(Deal, deal), stored["seat"], stored["solution"])
    if wanted is not None and not re.fullmatch("[0-9]{1,15}", wanted):
        raise Refusal("no_such_puzzle")
    player = identity.device_of(request).player.id
    for mistake in site.store.coaching.mistakes(player, None if wanted is None else int(wanted), limit=1):
        if wanted or mistake.due <= time.time():
            await site.warm_up.wait_for(mistake.game)
            whole = cast(Deal, await site.coach.run(asker, record.loads, mistake.record))
            return Found(str(mistake.id), whole.at(mistake.step), mistake.seat, mistake.solution, mistake)
    raise Refusal("no_such_puzzle")


@router.get("/puzzle/{kind}")
async def puzzle_page(request: Request, kind: str) -> Response:
    return await render(request, "puzzle.html", kind=kind if kind == MINE else game_named(kind).name)


@router.get("/api/puzzles/{kind}")
async def puzzle(request: Request, kind: str) -> Response:
    found = await _find(request, kind)
    view = found.deal.view(found.seat)
    shown = {"view": view.to_dict(), "guide": view.guide().to_dict(), "events": found.deal.events(found.seat)}
    return private({"id": found.id} | shown)


@router.post("/api/puzzles/{kind}")
async def answer(request: Request, kind: str) -> Response:
    site, wish = site_of(request), await reading.wish_of(request, ANSWER)
    found = await _find(request, kind, wish.id)
    found.deal.check(wish.move, found.seat)
    game, view = found.deal.game, found.deal.view(found.seat)
    is_right = game.book.number(wish.move) == game.book.number(found.solution)
    identity.client_at(request).count("hints")
    await site.warm_up.search.wait_for(game.name)
    analysis: Json = await site.coach.run(identity.asker_of(request), lambda: analyse(view).to_dict())
    if (mistake := found.mistake) is None:
        player = (await identity.enrolled_device(request)).player
        await site.store.days.note_answer(player.id, found.id, game.name, is_right)
    elif is_right:
        await site.store.coaching.solve(mistake)
    else:
        await site.store.coaching.put_off(mistake, time.time() + RETURNS_AFTER)
    verdict = {"right": is_right, "solution": found.solution, "name": name_in(view, found.solution).to_dict()}
    return identity.remember(request, private(verdict | {"analysis": analysis}))
