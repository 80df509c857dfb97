"""The best move for a seat, why rather than the next best, and by how much."""

from dataclasses import dataclass

from stammtisch.bots.levels import Expert
from stammtisch.bots.search import WAIT
from stammtisch.coach.analysis import Ranking
from stammtisch.coach.evidence import Evidence
from stammtisch.coach.lore import name_in
from stammtisch.coach.phrase import because
from stammtisch.coach.reasons import facts
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.locale import Phrase


@dataclass(frozen=True)
class Hint:
    move: str  # "wait" if a seat that is not on turn had better do nothing
    name: Phrase
    reason: Phrase
    margin: Phrase | None = None  # its lead, the moves that are as good, or that all is decided

    def to_dict(self) -> Json:
        phrases = {"name": self.name, "reason": self.reason, "margin": self.margin}
        return {"move": self.move} | {field: said and said.to_dict() for field, said in phrases.items()}

    def __str__(self) -> str:
        return f"{self.name}: {self.reason} {self.margin or ''}".strip()


def hint(view: View, *, budget: int | None = None) -> Hint:
    """The move that the coach would make in this seat."""
    ranking = Ranking(view, budget)
    move = ranking.best.move
    reason = ranking.reason(Evidence(ranking.pasts, [move, *ranking.rivals]), move)
    return Hint(move, name_in(ranking.view, move), reason, ranking.margin)


def hint_without_search(view: View) -> Hint:
    """The network's own move, for the minute in which a new server still compiles the search."""
    expert = Expert(seed=0)
    move = expert.choose(view) if view.seat == view.turn else expert.interject(view) or WAIT
    return Hint(move, name_in(view, move), next(facts(view, move), because("promising")))
