"""A finished deal, judged for one seat by what that seat could know at each moment."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from stammtisch.bots.games import TUNINGS
from stammtisch.bots.search import WAIT, Estimate
from stammtisch.coach import weighing
from stammtisch.coach.hint import explain
from stammtisch.coach.lore import name_in
from stammtisch.core.deal import Deal
from stammtisch.core.view import View
from stammtisch.locale import Phrase

NOISE = 2.0  # standard errors by which a move must be worse before it costs anything
TRIFLE = 0.01
OFTEN = 0.15  # a move that `expert`'s mixed strategy makes this often is sound
FAULTS = {"blunder": 0.15, "mistake": 0.05, "slip": TRIFLE}  # the least loss for each verdict
GLANCE = 6  # a point of the graph gets this part of the budget


@dataclass(frozen=True)
class Decision:
    step: int  # `deal.at(step)` is the position
    move: str  # "wait" where the seat let a winning call pass out of turn
    best: str  # "wait" where it should not have cut in
    loss: float  # the chance of winning given up, 0 to 1
    chance: float  # of winning, with the best move
    verdict: str  # "best", "fine", "sound", "slip", "mistake" or "blunder"
    reason: Phrase  # for the best move
    move_name: Phrase
    best_name: Phrase


class Moment(NamedTuple):
    step: int
    chance: float
    decision: Decision | None


class Review(list[Decision]):
    """The seat's decisions in order. `chances` has its side's winning chance by step."""

    def __init__(self, moments: Iterable[Moment] = ()) -> None:
        moments = list(moments)
        super().__init__(moment.decision for moment in moments if moment.decision)
        self.chances = {moment.step: moment.chance for moment in moments}

    @property
    def mean_loss(self) -> float:
        return sum(decision.loss for decision in self) / max(len(self), 1)


def review(deal: Deal, seat: int, *, budget: int | None = None, graph: bool = True) -> Review:
    """One item for each time that the seat had a choice. `budget` counts evaluations for a decision."""
    return Review(moments(deal, seat, budget, graph))


def stops(deal: Deal) -> list[int]:
    """The steps at which a move is next, and the end. Signs lie between them."""
    steps = deal.steps
    return [*(number for number, step in enumerate(steps) if step.seen_by is None), len(steps)]


def moments(deal: Deal, seat: int, budget: int | None = None, graph: bool = True) -> Iterator[Moment]:
    """The review in small pieces of work, one for each of the deal's `stops`."""
    if not isinstance(deal, Deal):
        raise ValueError(f"review takes one deal, such as match.deals[0], not a {type(deal).__name__}")
    if deal.result is None:
        raise ValueError("the deal is not over, so it cannot be reviewed yet")
    seat, steps = deal.game.check_seat(seat), deal.steps
    views = {step: position.view(seat) for step, position in deal.positions()}
    own = {step: steps[step].move for step in views if step < len(steps) and steps[step].seat == seat}
    missed = _missed_claim(views, own)
    for step, view in views.items():
        work, decision = weighing.budget_for(view, budget), None
        if step == missed:
            decision = _decision(step, view, own.get(step, WAIT), str(weighing.claim(view)), 1.0, 1.0)
        elif step in own and (view.turn != seat or len(view.legal_moves()) > 1):
            decision = _judge(step, view, own[step], work)
        if decision:
            yield Moment(step, decision.chance, decision)
        elif graph:
            yield Moment(step, weighing.chance(view, work // GLANCE), None)


def _missed_claim(views: dict[int, View], own: dict[int, str]) -> int | None:
    """Where the seat let a certain win slip for good: its last move meanwhile, else its first chance.

    A late claim costs nothing as long as it comes in time.
    """
    claimable = [step for step, view in views.items() if weighing.claim(view)]
    if not claimable or weighing.chance(views[max(views)], 1) == 1:
        return None
    return max((step for step in claimable if step in own), default=claimable[0])


def _judge(step: int, view: View, move: str, budget: int) -> Decision:
    if winning := weighing.claim(view):
        return _decision(step, view, move, winning, 1.0, 0.0)
    estimates = weighing.ranked(view, budget)
    best, made = estimates[0], next(estimate for estimate in estimates if estimate.move == move)
    if made is best:
        return _decision(step, view, move, move, best.chance, 0.0)
    if _is_sound_mix(view, made):
        return _decision(step, view, move, best.move, best.chance, 0.0, "sound")
    best, made = weighing.compare(view, best.move, move, budget)
    loss = best.chance - made.chance
    is_real = loss >= max(NOISE * made.error, TRIFLE) and made.gain < 0
    return _decision(step, view, move, best.move, best.chance, loss if is_real else 0.0)


def _is_sound_mix(view: View, made: Estimate) -> bool:
    """Such a move pays by keeping the others guessing, which a search of one position cannot see."""
    return TUNINGS[view.game.name].bluffs and made.prior >= OFTEN


def _decision(
    step: int, view: View, move: str, best: str, chance: float, loss: float, excuse: str = "fine"
) -> Decision:
    verdict = "best" if move == best else next((name for name in FAULTS if loss >= FAULTS[name]), excuse)
    advice = explain(view, best)
    return Decision(step, move, best, loss, chance, verdict, advice.reason, name_in(view, move), advice.name)
