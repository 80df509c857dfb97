"""Finished deals: replay, review, trying one again, and records to save and open."""

import asyncio
from functools import partial
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import TypeAdapter
from pydantic_core import to_json

from stammtisch import locale
from stammtisch.coach.replay import frames
from stammtisch.core import record
from stammtisch.core.deal import Deal
from stammtisch.core.errors import CodedError, InvalidRecord
from stammtisch.core.match import Match
from stammtisch.games import GAMES
from stammtisch.store import archive, records
from stammtisch.table import people, play, seating
from stammtisch.table.refusal import Refusal
from stammtisch.table.settings import Settings, Speed
from stammtisch.table.state import Seat
from stammtisch.web import identity, qr, reading
from stammtisch.web.addresses import is_loopback
from stammtisch.web.rendering import language_of, render
from stammtisch.web.routes.tables import PRIVATE, opened
from stammtisch.web.site import Site, site_of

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


async def finished_match(site: Site, match_id: str) -> Match:
    """All that anyone may see of a stored match."""
    game, text = archive.record_of(site.store, match_id)
    await site.hall.warm_up.wait_for(game)
    return await site.coach.run(archive.finished_part, text)


async def _find(request: Request, match_id: str, number: int) -> tuple[Match, Deal]:
    site_of(request).clients.count_request(identity.address_of(request))
    match = await finished_match(site_of(request), match_id)
    if not 1 <= number <= len(match.deals):
        raise Refusal("no_such_deal")
    return match, match.deals[number - 1]


def _seat(request: Request, deal: Deal, default: int = 0) -> int:
    wanted = request.query_params.get("seat", str(default))
    if wanted not in map(str, range(deal.game.players)):
        raise Refusal("no_such_seat")
    return int(wanted)


@router.get("/replay/{match_id}/{number:int}")
async def replay_page(request: Request, match_id: str, number: int) -> Response:
    await _find(request, match_id, number)
    return render(request, "replay.html", match_id=match_id, number=number)


@router.get(DEAL)
async def replay(request: Request, match_id: str, number: int) -> Response:
    site, (match, deal) = site_of(request), await _find(request, match_id, number)
    company = archive.company_of(site.store, match_id, identity.player_of(request), deal.game.players)
    seat = _seat(request, deal, company.seat)
    about = {
        "game": deal.game.name,
        "title": deal.game.title,
        "deals": len(match.deals),
        "seat": seat,
        "names": company.names,
        "levels": company.levels,
        "table": company.table_id and f"/t/{company.table_id}",
    }
    body = await site.coach.run(lambda: to_json(about | {"frames": frames(deal, seat)}))
    return Response(body, headers=PRIVATE, media_type="application/json")


@router.get(DEAL + "/review")
async def review(request: Request, match_id: str, number: int) -> Response:
    """Begins the review if need be. Ask again until the answer has one."""
    site, address = site_of(request), identity.address_of(request)
    site.clients.count_request(address)
    key = match_id, number, request.query_params.get("seat", "0")
    if (job := site.coach.review_of(key)) is None:
        _, deal = await _find(request, match_id, number)
        seat = _seat(request, deal)
        try:
            await asyncio.wait_for(site.hall.warm_up.search.wait_for(deal.game.name), COMPILING_SECONDS)
        except TimeoutError:
            return JSONResponse({"done": 0, "total": 1, "review": None}, headers=PRIVATE)
        if (job := site.coach.review_of(key)) is None:  # another request may have begun it meanwhile
            site.clients.at(address).count("reviews", site.limits)
            keep = partial(records.keep_loss, site.store, match_id, seat, number)
            job = site.coach.begin_review(key, deal, seat, keep)
    await asyncio.wait([job.task], timeout=PROGRESS_SECONDS)
    finished = job.task.result() if job.task.done() else None
    return JSONResponse({"done": len(job.found), "total": job.total, "review": finished}, headers=PRIVATE)


@router.get(DEAL + "/link")
async def link_to_share(request: Request, match_id: str, number: int) -> Response:
    _, deal = await _find(request, match_id, number)
    link = site_of(request).link(request, f"/replay/{match_id}/{number}?seat={_seat(request, deal)}")
    local_only = is_loopback(urlsplit(link).hostname)
    return JSONResponse({"link": link, "qr": await qr.as_data_url(link), "local_only": local_only})


@router.get(DEAL + "/record")
async def save_deal(request: Request, match_id: str, number: int) -> Response:
    _, deal = await _find(request, match_id, number)
    return _download(record.dumps(deal), f"{deal.game.name}-{match_id[:6]}-{number}")


@router.get("/api/replays/{match_id}/record")
async def save_match(request: Request, match_id: str) -> Response:
    match, _ = await _find(request, match_id, 1)
    return _download(
        await site_of(request).coach.run(record.dumps, match), f"{match.game.name}-{match_id[:6]}"
    )


def _download(text: str, name: str) -> Response:
    headers = PRIVATE | {"content-disposition": f'attachment; filename="{name}.json"'}
    return Response(text, headers=headers, media_type="application/json")


@router.post(DEAL + "/retry")
async def try_again(request: Request, match_id: str, number: int) -> Response:
    """Opens a table at a position of the deal, with bots on the other seats."""
    site = site_of(request)
    limit, bots = site.limits.message_bytes, site.config.bots
    wish = reading.validate(RETRY, reading.parse(await reading.body_of(request, limit), limit))
    _, deal = await _find(request, match_id, number)
    if not 0 <= wish.step < len(deal.steps):
        raise Refusal("no_such_position")
    secret = identity.secret_of(request) or identity.new_secret()
    host, game = people.fingerprint(secret), deal.game
    met = archive.company_of(site.store, match_id, None, game.players).levels
    level = next((level for level in met if level in bots.levels), None) or bots.default_level
    name = reading.clean_name(wish.name, site.limits)
    state = seating.new_table(game, host, name, Settings(speed=wish.speed), level)
    state.seats[0] = Seat()
    state.seat(wish.seat).player = host
    play.start_from(state, game.match_from(deal.at(wish.step)))
    return await opened(request, state, secret)


@router.post("/api/replays")
async def open_record(request: Request) -> Response:
    """The body is the file as it is, in whichever encoding an editor has saved it."""
    site = site_of(request)
    kilobytes = site.limits.record_kilobytes
    site.clients.at(identity.address_of(request)).count("records", site.limits)
    try:
        body = await reading.body_of(request, 1000 * kilobytes)
    except Refusal as refusal:
        raise (
            Refusal("record_too_large", limit=kilobytes) if refusal.code == "too_large" else refusal
        ) from None
    for game in GAMES:
        await site.hall.warm_up.wait_for(game)
    game, text = await site.coach.run(_read_record, body, language_of(request))
    record_id = await records.keep_record(site.store, game, text)
    return JSONResponse({"id": record_id, "url": f"/replay/{record_id}/1"}, 201, PRIVATE)


def _read_record(body: bytes, language: str) -> tuple[str, str]:
    try:
        match = archive.finished_part(body)
    except InvalidRecord as error:
        if not isinstance(rule := error.__cause__, CodedError):
            raise
        reason = locale.text(rule.key, language, **rule.arguments)
        raise InvalidRecord(error.code, **error.arguments | {"reason": reason}) from rule
    if not match.deals:
        raise Refusal("nothing_finished")
    return match.game.name, record.dumps(match)
