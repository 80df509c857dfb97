"""My record: what a player's stored matches add up to."""

import logging

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from stammtisch.coach.tally import Tally, add, tally
from stammtisch.core.errors import InvalidRecord
from stammtisch.core.sheet import Json
from stammtisch.games import GAMES
from stammtisch.store import archive, records
from stammtisch.store.archive import PlayedMatch
from stammtisch.web import identity
from stammtisch.web.rendering import render
from stammtisch.web.routes.replays import finished_match
from stammtisch.web.routes.tables import PRIVATE
from stammtisch.web.site import Site, site_of

log = logging.getLogger(__name__)
router = APIRouter()

MATCHES_COUNTED = 1000
MATCHES_AT_ONCE = 40  # are newly counted for one request
MATCHES_LISTED = 10

Losses = dict[int, tuple[int, float]]


@router.get("/record")
async def career_page(request: Request) -> Response:
    return render(request, "career.html")


@router.get("/api/record")
async def career(request: Request) -> Response:
    """Ask again while `counted` is below `total`."""
    site, player = site_of(request), identity.player_of(request) or ""
    site.clients.count_request(identity.address_of(request))
    matches = [
        match for match in archive.matches_of(site.store, player, MATCHES_COUNTED) if not match.from_position
    ]
    tallies = records.tallies_of(site.store, player, MATCHES_COUNTED)
    uncounted = [match for match in matches if match.id not in tallies]
    fresh = [(match, await _count(site, match)) for match in uncounted[:MATCHES_AT_ONCE]]
    if fresh:
        await records.keep_tallies(site.store, fresh)
    tallies |= {match.id: counted for match, counted in fresh}
    losses = records.losses_of(site.store, player, MATCHES_COUNTED)
    games = []
    for name in GAMES:
        played = [match for match in matches if match.game == name and tallies.get(match.id, {}).get("deals")]
        if played:
            rows = [_row(match, tallies[match.id], losses.get(match.id, {})) for match in played]
            games.append(_sum_up(name, rows, add([tallies[match.id] for match in played])))
    counted = len(matches) - len(uncounted) + len(fresh)
    return JSONResponse({"counted": counted, "total": len(matches), "games": games}, headers=PRIVATE)


async def _count(site: Site, played: PlayedMatch) -> Tally:
    try:
        match = await finished_match(site, played.id)
    except InvalidRecord as error:
        log.error("The match %s… cannot be read (%s), and is not counted", played.id[:4], error.code)
        return {}
    return await site.coach.run(tally, match, played.seat) | {"side": match.game.side_of(played.seat)}


def _row(match: PlayedMatch, counted: Tally, losses: Losses) -> Json:
    side, deals = counted["side"], int(counted["deals"])
    decided = match.winner is not None or match.resigned == side
    decisions = sum(count for count, _ in losses.values())
    return {
        "id": match.id,
        "seat": match.seat,
        "updated": int(match.updated),
        "deals": deals,
        "outcome": "unfinished" if not decided else "won" if match.winner == side else "lost",
        "decisions": decisions,
        "mean_loss": sum(loss for _, loss in losses.values()) / decisions if decisions else None,
        "unreviewed": [number for number in range(1, deals + 1) if number not in losses],
    }


def _sum_up(name: str, rows: list[Json], total: Tally) -> Json:
    outcomes = [row["outcome"] for row in rows]
    return {
        "game": name,
        "title": GAMES[name].title,
        "matches": len(rows) - outcomes.count("unfinished"),
        "wins": outcomes.count("won"),
        "deals": total["deals"],
        "feats": _part(total, "feat."),
        "luck": {cards: _part(total, f"{cards}.") for cards in ("trumps", "aces")},
        "losses": [
            {key: row[key] for key in ("updated", "decisions", "mean_loss")}
            for row in reversed(rows)
            if row["decisions"]
        ],
        "latest": rows[:MATCHES_LISTED],
    }


def _part(total: Tally, prefix: str) -> Tally:
    return {name.removeprefix(prefix): amount for name, amount in total.items() if name.startswith(prefix)}
