"""My record: what the ledger says of one player. Its cost does not depend on how much they have played."""

from functools import reduce
from typing import NamedTuple, Protocol

from stammtisch.coach.strength import band
from stammtisch.core.sheet import Json
from stammtisch.games import GAMES
from stammtisch.players.ledger import Verdict
from stammtisch.players.tally import Tally, add

MATCHES_LISTED = 10
MATCHES_ON_THE_GRAPH = 100
DEALS_FOR_STRENGTH = 300
COSTS_LISTED = 3


class Part(NamedTuple):
    """A person's part in a match."""

    match: str
    member: str
    seat: int
    updated: float
    deals: int
    first_deal: int | None
    verdict: Verdict | None
    decisions: int  # in the deals that were reviewed
    loss: float


class Ledger(Protocol):
    def totals(self, player: str) -> dict[str, Tally]:
        """By game."""

    def parts(self, player: str, game: str, limit: int, reviewed: bool = False) -> list[Part]:
        """The latest first."""

    def unreviewed(self, part: Part) -> list[int]: ...

    def grades(self, player: str, game: str, limit: int) -> list[Tally]:
        """Of the latest deals, as far as they are graded."""


def record_of(ledger: Ledger, player: str) -> list[Json]:
    totals = ledger.totals(player)
    return [_of_game(ledger, player, game, totals[game]) for game in GAMES if game in totals]


def _of_game(ledger: Ledger, player: str, game: str, total: Tally) -> Json:
    reviewed = ledger.parts(player, game, MATCHES_ON_THE_GRAPH, reviewed=True)
    return {
        "game": game,
        "title": GAMES[game].title,
        **{name: total.get(name, 0) for name in ("matches", "wins", "deals")},
        "feats": _named(total, "feat."),
        "luck": {cards: luck for cards in ("trumps", "aces") if (luck := _named(total, f"{cards}."))},
        "strength": _strength(ledger.grades(player, game, DEALS_FOR_STRENGTH)),
        "losses": [_losses(part) for part in reversed(reviewed)],
        "latest": [
            _row(part, ledger.unreviewed(part)) for part in ledger.parts(player, game, MATCHES_LISTED)
        ],
    }


def _strength(grades: list[Tally]) -> Json:
    total: Tally = reduce(add, grades, {})
    found, costs = band(total), _named(total, "cost.")
    dearest = sorted(filter(costs.get, costs), key=costs.__getitem__, reverse=True)[:COSTS_LISTED]
    return {
        "deals": len(grades),
        "decisions": total.get("decisions", 0),
        "band": found and found._asdict(),
        "costs": {kind: costs[kind] / sum(costs.values()) for kind in dearest},
    }


def _losses(part: Part) -> Json:
    mean = part.loss / part.decisions if part.decisions else None
    return {"updated": int(part.updated), "decisions": part.decisions, "mean_loss": mean}


def _row(part: Part, unreviewed: list[int]) -> Json:
    return _losses(part) | {
        "id": part.match,
        "seat": part.seat,
        "deals": part.deals,
        "first_deal": part.first_deal,
        "outcome": part.verdict or "unfinished",
        "unreviewed": unreviewed,
    }


def _named(total: Tally, prefix: str) -> Tally:
    return {name.removeprefix(prefix): amount for name, amount in total.items() if name.startswith(prefix)}
