"""Every move of a position, with its chance and what speaks for or against it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from stammtisch.bots.search import Estimate
from stammtisch.coach import reasons, weighing
from stammtisch.coach.evidence import Evidence
from stammtisch.coach.lore import name_in
from stammtisch.core.deal import Deal
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.locale import Phrase, phrase

PASTS = 8  # of a position that is only partly remembered
LEVEL = {"deal": 0.021, "match": 0.006}  # by the game's contest, the lead below which moves are as good
DECIDED = 0.03
LIKELIEST, UNLIKELY = 5, 0.02
OPEN_BUDGET = 1500  # for each move


@dataclass(frozen=True)
class Choice:
    move: str  # "wait": a seat that is not on turn does nothing
    chance: float  # of winning after it: the deal in Gaigel, the match in Gilten
    error: float  # the standard error of that chance
    reason: Phrase  # what speaks for it, or if it is worse than the best, against it
    name: Phrase
    is_best: bool  # it is the first, or level with it

    def to_dict(self) -> Json:
        return vars(self) | {"reason": self.reason.to_dict(), "name": self.name.to_dict()}

    def __str__(self) -> str:
        return f"{self.name}, {self.chance:.0%}: {self.reason}"


class Ranking:
    """A seat's moves, best first, and how far apart they are."""

    def __init__(self, view: View, budget: int | None) -> None:
        if not isinstance(view, View) or view.seat is None or view.turn is None:
            raise ValueError("the coach needs a seat's view of a deal that is not over: deal.view(seat)")
        self.pasts = view.pasts(PASTS)
        self.view = self.pasts[0]
        self.estimates = _in_order(weighing.ranked(self.pasts, weighing.budget_for(view, budget)))
        self.moves, self.best = [one.move for one in self.estimates], self.estimates[0]
        # A move that only gives the deal away is no yardstick.
        self._others = [one for one in self.estimates[1:] if one.move not in self.view.game.grave_moves]

    @cached_property
    def level(self) -> list[str]:
        """The other moves that are as good as the best."""
        least, last = LEVEL[self.view.game.contest], weighing.frowned_at(self.view)
        close = (one for one in self._others if self._lead_over(one) < least)
        return [] if weighing.claim(self.view) else [one.move for one in close if one.move not in last]

    def _lead_over(self, other: Estimate) -> float:
        return max(self.best.chance - other.chance, self.best.gain - other.gain)

    @property
    def rivals(self) -> list[str]:
        """The runner-up, and if that is as good as the best, the first that is worse."""
        worse = [one.move for one in self._others if one.move not in self.level]
        return [*self.level[:1], *worse[:1]]

    @property
    def decided(self) -> str | None:
        """Whether the contest is "won" or "lost" whatever the seat does, short of giving it away."""
        careful = [one.chance for one in (self.best, *self._others)]
        if self.best.chance <= DECIDED:
            return "lost"
        return "won" if min(careful) >= 1 - DECIDED and not weighing.claim(self.view) else None

    @property
    def margin(self) -> Phrase | None:
        """How the best move stands to the others."""
        if not self._others or weighing.claim(self.view):
            return None
        if self.decided:
            return phrase(f"margin.{self.decided}.{self.view.game.contest}")
        names = [name_in(self.view, move) for move in self.level or self.rivals]
        if self.level:
            return phrase(f"margin.level.{min(len(names), 3)}", first=names[0], last=names[-1])
        points = round(100 * (self.best.chance - self._others[0].chance))
        return phrase("margin.better" if points else "margin.slightly", points=points, first=names[0])

    def reason(self, evidence: Evidence, move: str) -> Phrase:
        if move == self.best.move:
            return reasons.merit(evidence, move, self.rivals, bool(self.level))
        if move in self.level:
            return reasons.merit(evidence, move, [self.best.move, *self.rivals[1:]], is_level=True)
        return reasons.drawback(evidence, move, self.best.move)


def _in_order(estimates: Sequence[Estimate]) -> list[Estimate]:
    """Where noise has put a later move's chance above an earlier one's, both get their mean."""
    groups: list[list[float]] = []
    for estimate in estimates:
        groups.append([estimate.chance])
        while groups[1:] and np.mean(groups[-1]) > np.mean(groups[-2]):
            groups[-2:] = [groups[-2] + groups[-1]]
    chances = chain.from_iterable([float(np.mean(group))] * len(group) for group in groups)
    return [one._replace(chance=chance) for one, chance in zip(estimates, chances, strict=True)]


class Analysis(list[Choice]):
    def __init__(self, ranking: Ranking) -> None:
        self._evidence, self.margin = Evidence(ranking.pasts, ranking.moves), ranking.margin
        super().__init__(
            Choice(
                *(one.move, one.chance, one.chance_error, ranking.reason(self._evidence, one.move)),
                name=name_in(ranking.view, one.move),
                is_best=one is ranking.best or one.move in ranking.level,
            )
            for one in ranking.estimates
        )

    @property
    def holdings(self) -> dict[int, dict[str, float]]:
        """For each other seat, its likeliest cards with the chance that it holds each."""
        course, game = self._evidence.after(self[0].move), self._evidence.view.game
        found = {}
        for seat in sorted(set(range(game.players)) - {course.view.viewer}):
            hands = course.worlds["hand"][:, seat]
            chances = {card: course.mean(hands >> number & 1) for number, card in enumerate(game.cards)}
            likeliest = sorted(
                (card for card in chances if chances[card] >= UNLIKELY), key=chances.__getitem__, reverse=True
            )
            found[seat] = {card: chances[card] for card in likeliest[:LIKELIEST]}
        return found

    def to_dict(self) -> Json:
        view = self._evidence.view
        return {
            "seat": view.seat,
            "contest": view.game.contest,
            "choices": [choice.to_dict() for choice in self],
            "margin": self.margin and self.margin.to_dict(),
            "holdings": [{"seat": seat, "cards": cards} for seat, cards in self.holdings.items()],
        }

    def __str__(self) -> str:
        return "\n".join(map(str, self))


def analyse(view: View, *, budget: int | None = None) -> Analysis:
    """Every legal move of the seat, best first. Out of turn, waiting is one of them."""
    return Analysis(Ranking(view, budget))


def with_open_cards(deal: Deal, seat: int, moves: Iterable[str]) -> dict[str, float]:
    """Each move's winning chance as the cards really lie, if everyone goes on as `expert` might."""
    moves = list(moves)
    search = weighing.search_of(deal.view(seat), moves, weighing.FIRST_LOOK, weighing.TO_THE_END)
    search.open_cards(np.array(deal.state(), np.int64))
    search.seatings["styles"]["temperature"] = 1
    return {one.move: one.chance for one in search.go_on(OPEN_BUDGET * len(moves))}
