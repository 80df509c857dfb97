"""Judging each decision of a finished deal, by what its seat could know then."""

from collections.abc import Iterator
from typing import NamedTuple

from stammtisch.bots.games import TUNINGS
from stammtisch.bots.search import WAIT
from stammtisch.coach import weighing
from stammtisch.coach.analysis import Ranking
from stammtisch.core.deal import Deal
from stammtisch.core.view import View

NOISE = 2.0  # standard errors by which a move must be worse before it costs anything
TRIFLE = {"deal": 0.01, "match": 0.005}  # by the game's contest
OFTEN = 0.15  # a move that costs nothing, and that `expert`'s mixed strategy makes this often, is sound
FAULTS = {"blunder": 0.15, "mistake": 0.05, "slip": 0.0}  # the least loss for each verdict


class Moment(NamedTuple):
    """A position before a move, or the end."""

    step: int
    view: View
    move: str | None  # if the seat decided something here
    is_missed_claim: bool = False


class Finding(NamedTuple):
    ranking: Ranking
    loss: float
    chance: float
    verdict: str


def moments(deal: Deal, seat: int) -> Iterator[Moment]:
    if not isinstance(deal, Deal):
        raise ValueError(f"review takes one deal, such as match.deals[0], not a {type(deal).__name__}")
    if deal.result is None:
        raise ValueError("the deal is not over, so it cannot be reviewed yet")
    seat, steps = deal.game.check_seat(seat), deal.steps
    views = {step: position.view(seat) for step, position in deal.positions()}
    own = {step: steps[step].move for step in views if step < len(steps) and steps[step].seat == seat}
    missed = _missed_claim(views, own)
    for step, view in views.items():
        if step == missed:
            yield Moment(step, view, own.get(step, WAIT), is_missed_claim=True)
        else:
            had_a_choice = step in own and (view.turn != seat or len(view.legal_moves()) > 1)
            yield Moment(step, view, own[step] if had_a_choice else None)


def _missed_claim(views: dict[int, View], own: dict[int, str]) -> int | None:
    """Where the seat let a certain win slip for good: its last move meanwhile, else its first chance.

    A late claim costs nothing as long as it comes in time.
    """
    claimable = [step for step, view in views.items() if weighing.claim(view)]
    if not claimable or weighing.chance(views[max(views)], 1) == 1:
        return None
    return max((step for step in claimable if step in own), default=claimable[0])


def judge(moment: Moment, budget: int | None) -> Finding:
    _, view, move, is_missed_claim = moment
    ranking = Ranking(view, 1 if weighing.claim(view) else budget)
    best = ranking.best
    if is_missed_claim:
        return Finding(ranking, 1.0, 1.0, "blunder")
    if move == best.move or weighing.claim(view):
        return Finding(ranking, 0.0, best.chance, "best" if move == best.move else "fine")
    again, made = weighing.compare(view, best.move, str(move), weighing.budget_for(view, budget))
    loss = again.chance - made.chance
    if loss >= max(NOISE * made.error, TRIFLE[view.game.contest]) and made.gain < 0:
        return Finding(ranking, loss, again.chance, next(name for name in FAULTS if loss >= FAULTS[name]))
    prior = next(one.prior for one in ranking.estimates if one.move == move)
    excuse = "sound" if TUNINGS[view.game.name].bluffs and prior >= OFTEN else "fine"
    return Finding(ranking, 0.0, again.chance, "decided" if ranking.decided else excuse)
