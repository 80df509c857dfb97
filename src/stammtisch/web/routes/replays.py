"""Finished deals: replay, review, and trying one again."""

import asyncio
import json
import re
from contextlib import suppress
from functools import partial
from typing import cast

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter
from pydantic_core import to_json

from stammtisch.coach.replay import account_alone, frames
from stammtisch.coach.review import Review
from stammtisch.core import record
from stammtisch.core.deal import Deal
from stammtisch.core.errors import Refusal, StorageFailure
from stammtisch.core.game import Game
from stammtisch.rooms.table import course, seating
from stammtisch.rooms.table.document import DOCUMENT
from stammtisch.rooms.table.settings import Settings, Speed
from stammtisch.rooms.table.state import TableState
from stammtisch.store.ledger import Sitter, StoredDeal
from stammtisch.web import identity, qr, reading
from stammtisch.web.rendering import PRIVATE, private, render
from stammtisch.web.routes.tables import host_for, opened
from stammtisch.web.site import Site, site_of
from stammtisch.workers.bot_pool import version_of

router = APIRouter()

DEAL = "/api/replays/{match_id}/{number:int}"
PROGRESS_SECONDS = 0.3  # how long a request waits for a review before it reports progress
COMPILING_SECONDS = 5  # and for a new server to compile the search


class Retry(reading.Strict):
    seat: int
    step: int
    name: str | None = None
    speed: Speed = "normal"


RETRY = TypeAdapter(Retry)


async def find(request: Request, match_id: str, number: int) -> StoredDeal:
    identity.count_request(request)
    ledger = site_of(request).store.ledger
    stored = ledger.deal(match_id, number)
    if stored.match.source == "daily":
        _require_own_attempt(request, match_id)
    with suppress(StorageFailure):
        await ledger.note_viewed(match_id)
    return stored


def _require_own_attempt(request: Request, match_id: str) -> None:
    days, player = site_of(request).store.days, identity.device_of(request).player.id
    theirs = days.attempt_in(match_id)
    own = theirs and days.attempts(player, theirs.day, theirs.game).get(theirs.number)
    if not own or own.points is None:
        raise Refusal("not_played_yet")


def require_free_to_leave(request: Request, stored: StoredDeal) -> None:
    """A file or another table would take today's cards where anyone could see them."""
    site = site_of(request)
    if (attempt := site.store.days.attempt_in(stored.match.id)) and attempt.day >= site.calendar.today():
        raise Refusal("not_today")


async def replayed(request: Request, stored: StoredDeal) -> Deal:
    site = site_of(request)
    await site.warm_up.wait_for(stored.match.game)
    return cast(Deal, await site.coach.run(identity.asker_of(request), record.loads, stored.record))


def _sitters(site: Site, stored: StoredDeal) -> list[Sitter]:
    return site.store.ledger.sitters(stored.match.id, stored.number)


def own_seat(request: Request, stored: StoredDeal) -> int | None:
    """The visitor's seat in the deal, or the one from which a file was saved."""
    player = identity.device_of(request).player.id
    seats = [sitter.seat for sitter in _sitters(site_of(request), stored) if sitter.player == player]
    return seats[-1] if seats else stored.match.seat


def wanted_seat(request: Request, stored: StoredDeal, default: int | None) -> int | None:
    if (wanted := request.query_params.get("seat")) is None:
        return default
    if wanted not in map(str, range(json.loads(stored.record)["options"]["players"])):
        raise Refusal("no_such_seat")
    return int(wanted)


@router.get("/replay/{match_id}/{number:int}")
async def replay_page(request: Request, match_id: str, number: int) -> Response:
    await find(request, match_id, number)
    return await render(request, "replay.html", match_id=match_id, number=number)


@router.get(DEAL)
async def replay(request: Request, match_id: str, number: int) -> Response:
    site, stored = site_of(request), await find(request, match_id, number)
    deal, mine = await replayed(request, stored), own_seat(request, stored)
    sitters = {sitter.seat: sitter for sitter in _sitters(site, stored)}
    first_person = min((seat for seat, sitter in sitters.items() if sitter.kind != "bot"), default=0)
    seat = wanted_seat(request, stored, first_person if mine is None else mine) or 0
    took_part, is_member = site.store.ledger.was_at(stored.match, identity.device_of(request).player.id)
    by_seat = [sitters.get(seat) for seat in range(deal.game.players)]
    about = {
        "game": deal.game.name,
        "title": deal.game.title,
        "deals": stored.deals,
        "seat": seat,
        "own_seat": mine,
        "names": [sitter.name if sitter and (took_part or is_member) else None for sitter in by_seat],
        "levels": [sitter and sitter.level for sitter in by_seat],
        "table": f"/t/{stored.match.room}" if is_member else None,
    }

    def whole() -> bytes:
        return to_json(
            about | {"frames": frames(deal, seat), "account": account_alone(deal, number).to_dict()}
        )

    body = await site.coach.run(identity.asker_of(request), whole)
    return Response(body, headers=PRIVATE, media_type="application/json")


@router.get(DEAL + "/review")
async def review(request: Request, match_id: str, number: int) -> Response:
    """Begins the review if need be. Ask again until the answer has one."""
    site, stored = site_of(request), await find(request, match_id, number)
    seat = wanted_seat(request, stored, 0) or 0
    key = match_id, number, seat
    if (job := site.coach.review_of(key)) is None:
        deal = await replayed(request, stored)
        try:
            await asyncio.wait_for(site.warm_up.search.wait_for(deal.game.name), COMPILING_SECONDS)
        except TimeoutError:
            return private({"done": 0, "total": 1, "review": None})
        if (job := site.coach.review_of(key)) is None:  # another request may have begun it meanwhile
            identity.client_at(request).count("reviews")
            keep = partial(_keep_review, site, stored, deal.game, seat)
            job = site.coach.begin_review(identity.asker_of(request), key, deal, seat, keep)
    await asyncio.wait([job.task], timeout=PROGRESS_SECONDS)
    return private(
        {"done": len(job.found), "total": job.total, "review": job.task.result() if job.task.done() else None}
    )


async def _keep_review(site: Site, stored: StoredDeal, game: Game, seat: int, review: Review) -> None:
    """For the record of whoever played the deal, so without the moves that another made on their seat."""
    others = site.store.ledger.steps_of_others(stored.match.id, stored.number, seat)
    losses = [decision.loss for decision in review if decision.step not in others]
    await site.store.ledger.keep_review(stored, seat, version_of("master", game), losses)


@router.get(DEAL + "/link")
async def link_to_share(request: Request, match_id: str, number: int) -> Response:
    seat = wanted_seat(request, await find(request, match_id, number), 0)
    place = request.query_params.get("position", "")
    path = f"/replay/{match_id}/{number}?seat={seat}" + (
        f"#{place}" if re.fullmatch("[0-9]{1,4}", place) else ""
    )
    return private(await qr.to_share(site_of(request).link(request, path)))


@router.post(DEAL + "/retry")
async def try_again(request: Request, match_id: str, number: int) -> Response:
    """Opens a table at a position of the deal, with bots on the other seats."""
    site, wish = site_of(request), await reading.wish_of(request, RETRY)
    stored = await find(request, match_id, number)
    require_free_to_leave(request, stored)
    deal, bots = await replayed(request, stored), site.config.bots
    if not 0 <= wish.step < len(deal.steps):
        raise Refusal("no_such_position")
    if not 0 <= wish.seat < deal.game.players:
        raise Refusal("no_such_seat")
    met = (sitter.level for sitter in _sitters(site, stored))
    level = next((level for level in met if level in bots.levels), None) or bots.default_level
    host = await host_for(request, wish.name, level)
    settings = Settings(speed=wish.speed, counting_help=_had_counting_help(site, stored))
    state = seating.new_table(deal.game, {wish.seat: host}, settings, level)
    position = sum(step.seen_by is None for step in deal.steps[: wish.step])
    replay = f"/replay/{match_id}/{number}?seat={wish.seat}#{position}"
    return await opened(request, state, course.start_from(state, deal.at(wish.step), replay))


def _had_counting_help(site: Site, stored: StoredDeal) -> bool:
    """True also without a table to ask, as the earlier tricks were then somebody else's to count."""
    with suppress(Refusal):
        document = site.store.rooms.load(TableState.KIND, stored.match.room or "").document
        return DOCUMENT.validate_json(document).settings.counting_help
    return True
