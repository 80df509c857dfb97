"""What a finished deal adds to a player's strength, to the kinds of their faults, and to their puzzles."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from stammtisch.bots.search import WAIT
from stammtisch.coach import findings, puzzles, strength
from stammtisch.coach.lore import lore_of
from stammtisch.core.deal import Deal


@dataclass
class Grade:
    losses: list[float] = field(default_factory=list)  # as in a review
    tally: dict[str, float] = field(default_factory=dict)  # of the decisions without a hint
    puzzles: dict[int, str] = field(default_factory=dict)  # solutions, by step


def grading(
    deal: Deal, seat: int, by_others: Container[int], hinted: Container[int]
) -> Iterator[Grade | None]:
    """Small pieces of work. The last gives the grade. Steps that another made on the seat are left out."""
    grade, shortfalls, costs, game = Grade(), [], dict[str, float](), deal.game
    for moment in findings.moments(deal, seat):
        if moment.move is None or moment.step in by_others:
            continue
        finding = findings.judge(moment, None)
        grade.losses.append(finding.loss)
        yield None
        if moment.step not in hinted:
            shortfalls.append(strength.shortfall(moment))
            # A call that was made or missed names the fault better than a card does.
            calls = [
                one for one in (moment.move, finding.ranking.best.move) if one not in (*game.cards, WAIT)
            ]
            kind = f"cost.{lore_of(game).kind_of(moment.view, [*calls, moment.move][0])}"
            costs[kind] = costs.get(kind, 0) + finding.loss
        if finding.loss >= puzzles.CLEAR[game.contest] / 2:
            if (best := puzzles.solution(moment.view)) and best != moment.move:
                grade.puzzles[moment.step] = best
            yield None
    grade.tally = strength.tally_of(game, shortfalls) | costs
    yield grade
