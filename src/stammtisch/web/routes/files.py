"""Records as files: saving a deal or match, and opening one."""

import hashlib
import json

from fastapi import APIRouter, Request, Response

from stammtisch import locale
from stammtisch.core import record
from stammtisch.core.deal import Deal
from stammtisch.core.errors import CodedError, InvalidRecord, Refusal
from stammtisch.games import GAMES
from stammtisch.players.ledger import DealPlayed, MatchHeading, deals_of_file
from stammtisch.web import identity, reading
from stammtisch.web.rendering import as_download, language_of, private
from stammtisch.web.routes.replays import DEAL, find, own_seat, require_free_to_leave, wanted_seat
from stammtisch.web.site import site_of

router = APIRouter()


@router.get(DEAL + "/record")
async def save_deal(request: Request, match_id: str, number: int) -> Response:
    stored = await find(request, match_id, number)
    require_free_to_leave(request, stored)
    seat = wanted_seat(request, stored, own_seat(request, stored))
    text = record.as_text(json.loads(stored.record) | _seat_field(seat))
    return _download(text, f"{stored.match.game}-{match_id[:6]}-{number}")


@router.get("/api/replays/{match_id}/record")
async def save_match(request: Request, match_id: str) -> Response:
    site, first = site_of(request), await find(request, match_id, 1)
    require_free_to_leave(request, first)
    last = site.store.ledger.deal(match_id, first.deals)
    mine = next((seat for stored in (last, first) if (seat := own_seat(request, stored)) is not None), None)
    seat, deals = wanted_seat(request, first, mine), site.store.ledger.records(match_id)

    def write() -> str:
        return record.as_text(record.joined(list(map(json.loads, deals))) | _seat_field(seat))

    return _download(
        await site.coach.run(identity.asker_of(request), write), f"{first.match.game}-{match_id[:6]}"
    )


def _seat_field(seat: int | None) -> dict[str, int]:
    return {} if seat is None else {"seat": seat}


def _download(text: str, name: str) -> Response:
    return Response(text, headers=as_download(name), media_type="application/json")


@router.post("/api/replays")
async def open_record(request: Request) -> Response:
    """The body is the file as it is, in whichever encoding an editor has saved it."""
    site = site_of(request)
    kilobytes = site.limits.record_kilobytes
    identity.client_at(request).count("records")
    try:
        body = await reading.body_of(request, 1000 * kilobytes)
    except Refusal as refusal:
        raise (
            Refusal("record_too_large", limit=kilobytes) if refusal.code == "too_large" else refusal
        ) from None
    for game in GAMES:
        await site.warm_up.wait_for(game)
    deals, size = await site.coach.run(identity.asker_of(request), _read, body, language_of(request))
    await site.store.ledger.keep_file(deals, size)
    match, players = deals[0].match, deals[0].record["options"]["players"]
    url = f"/replay/{match.id}/1" + ("" if match.seat is None else f"?seat={match.seat}")
    return private({"id": match.id, "url": url, "seat": match.seat, "players": players}, 201)


def _read(body: bytes, language: str) -> tuple[list[DealPlayed], int]:
    """The file's finished deals, under an id that only those who have them can know, and their size."""
    try:
        played = record.from_record(fields := record.parse(body))
    except InvalidRecord as error:
        if "reason" not in error.arguments:
            raise
        # The engine's own account of a bad value is in English alone.
        rule, speaker = error.__cause__, locale.Speaker(language)
        if isinstance(rule, CodedError):
            reason = speaker.text(rule.key, **rule.arguments)
        else:
            reason = speaker.text(f"record.part.{error.arguments['part']}")
        raise InvalidRecord(error.code, **error.arguments | {"reason": reason}) from rule
    match = played.game.match_from(played) if isinstance(played, Deal) else played
    seat = fields.get("seat")
    if seat is not None and (type(seat) is not int or not 0 <= seat < match.game.players):
        raise InvalidRecord("bad_field", field="seat")
    text = json.dumps([record.to_record(match), seat]).encode()
    heading = MatchHeading(hashlib.sha256(text).hexdigest()[:20], match.game.name, "file", seat=seat)
    if not (deals := deals_of_file(heading, match)):
        raise Refusal("nothing_finished")
    return deals, len(text)
