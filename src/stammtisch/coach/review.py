"""A finished deal's review: each decision of a seat with its verdict and reasons, and the graph."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from stammtisch.coach import findings, reasons, weighing
from stammtisch.coach.evidence import Evidence
from stammtisch.coach.lore import name_in
from stammtisch.core.deal import Deal
from stammtisch.locale import Phrase

GLANCE = 6  # a point of the graph gets this part of the budget
WORLDS = 120  # for a decision's reasons


@dataclass(frozen=True)
class Decision:
    step: int  # `deal.at(step)` is the position
    move: str  # "wait" where the seat let a winning call pass out of turn
    best: str  # "wait" where it should not have cut in
    loss: float  # the chance of winning given up, 0 to 1
    chance: float  # of winning, with the best move
    verdict: str  # "best", "fine", "sound", "decided", "slip", "mistake" or "blunder"
    reason: Phrase  # for the best move
    objection: Phrase | None  # to the move that was made, if it cost anything or all was decided
    move_name: Phrase
    best_name: Phrase


class Point(NamedTuple):
    step: int
    chance: float
    decision: Decision | None


class Review(list[Decision]):
    """The seat's decisions in order. `chances` has its side's winning chance by step."""

    def __init__(self, points: Iterable[Point] = ()) -> None:
        points = list(points)
        super().__init__(point.decision for point in points if point.decision)
        self.chances = {point.step: point.chance for point in points}

    @property
    def mean_loss(self) -> float:
        return sum(decision.loss for decision in self) / max(len(self), 1)


def review(deal: Deal, seat: int, *, budget: int | None = None, graph: bool = True) -> Review:
    """One item for each time that the seat had a choice. `budget` counts evaluations for a decision."""
    return Review(points(deal, seat, budget, graph))


def stops(deal: Deal) -> list[int]:
    """The steps at which a move is next, and the end. Signs lie between them."""
    steps = deal.steps
    return [*(number for number, step in enumerate(steps) if step.seen_by is None), len(steps)]


def points(deal: Deal, seat: int, budget: int | None = None, graph: bool = True) -> Iterator[Point]:
    """The review in small pieces of work, one for each of the deal's `stops`."""
    for moment in findings.moments(deal, seat):
        work = weighing.budget_for(moment.view, budget)
        if moment.move:
            decision = _decision(moment.step, moment.move, findings.judge(moment, work))
            yield Point(moment.step, decision.chance, decision)
        elif graph:
            yield Point(moment.step, weighing.chance(moment.view, work // GLANCE), None)


def _decision(step: int, move: str, finding: findings.Finding) -> Decision:
    ranking, loss, chance, verdict = finding
    view, best = ranking.view, ranking.best.move
    rivals = ranking.rivals if move == best else [move]
    evidence = Evidence([view], [best, *rivals], WORLDS)
    reason = reasons.merit(evidence, best, rivals, is_level=bool(ranking.level) and not loss)
    objection = reasons.drawback(evidence, move, best) if loss or verdict == "decided" else None
    names = name_in(view, move), name_in(view, best)
    return Decision(step, move, best, loss, chance, verdict, reason, objection, *names)
