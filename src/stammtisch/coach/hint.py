"""The best move for a seat, with a reason that is true of its view."""

from collections.abc import Iterator
from dataclasses import dataclass

from stammtisch.bots.levels import Expert
from stammtisch.bots.search import WAIT
from stammtisch.coach import weighing
from stammtisch.coach.lore import lore_of, name_in
from stammtisch.coach.phrase import because
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.locale import Phrase


@dataclass(frozen=True)
class Hint:
    move: str  # "wait" if a seat that is not on turn had better do nothing
    name: Phrase
    reason: Phrase

    def to_dict(self) -> Json:
        return {"move": self.move, "name": self.name._asdict(), "reason": self.reason._asdict()}

    def __str__(self) -> str:
        return f"{self.name}: {self.reason}"


def hint(view: View, *, budget: int | None = None) -> Hint:
    """The move that the coach would make in this seat."""
    if not isinstance(view, View) or view.seat is None or view.turn is None:
        raise ValueError("a hint needs a seat's view of a deal that is not over: hint(deal.view(seat))")
    return explain(view, weighing.ranked(view, weighing.budget_for(view, budget))[0].move)


def hint_without_search(view: View) -> Hint:
    """The network's own move, for the minute in which a new server still compiles the search."""
    expert = Expert(seed=0)
    return explain(view, expert.choose(view) if view.seat == view.turn else expert.interject(view) or WAIT)


def explain(view: View, move: str) -> Hint:
    return Hint(move, name_in(view, move), next(reasons(view, move)))


def reasons(view: View, move: str) -> Iterator[Phrase]:
    """All that speaks for a move, the most telling first. The last is only the coach's opinion."""
    if move == WAIT:
        answers = set(view.legal_moves()) & set(view.game.answers)
        yield because("partner_answers" if answers else "wait")
        return
    if move in view.game.cards and view.legal_moves() == [move]:
        yield because("only_card")
    yield from lore_of(view.game).reasons(view, move)
    yield because("promising")
