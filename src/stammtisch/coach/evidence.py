"""What happens after each of some moves in the same sampled deals, played to their end."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from stammtisch.bots.search import Courses
from stammtisch.coach.phrase import because, tenths
from stammtisch.coach.weighing import THIRD_LOOK, TO_THE_END, search_of
from stammtisch.core.layout import NOBODY, States
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.locale import Phrase

WORLDS = 240
WORK_A_WORLD, WORK_A_MOVE = 30, 35  # the most evaluations, where few worlds are likely
HARDLY = 1e-9


@dataclass(frozen=True)
class Course:
    """One move's column of `Courses`."""

    view: View
    worlds: States
    weights: Any
    ends: States
    takers: Any

    def mean(self, values: Any) -> float:
        return float(np.average(values, weights=self.weights))

    def often(self, happens: Any) -> int:
        return tenths(self.mean(happens))

    @property
    def side(self) -> int:
        return self.view.game.side_of(self.view.viewer)

    @property
    def is_ours(self) -> Any:
        """By world, whether the seat's side takes the present trick."""
        return (self.takers != NOBODY) & (self.takers % self.view.game.sides == self.side)

    @cached_property
    def takes(self) -> int:
        return self.often(self.is_ours)


class Evidence:
    """Plays only when asked."""

    def __init__(
        self, pasts: Sequence[View], moves: Sequence[str], worlds: int = WORLDS, seed: int = THIRD_LOOK
    ) -> None:
        self.pasts, self.view, self.moves = pasts, pasts[0], list(dict.fromkeys(moves))
        self._worlds, self._seed = -(-worlds // len(pasts)), seed
        self._answers: dict[str, Course] = {}

    @cached_property
    def seen(self) -> Json:
        return self.view.to_dict()

    def is_known(self, field: str) -> bool:
        """Whether all pasts agree on a field of the view."""
        return all(past.to_dict()[field] == self.seen[field] for past in self.pasts[1:])

    def after(self, move: str) -> Course:
        """From here on nobody bets or gives up, so that the cards decide."""
        (worlds, weights, ends, takers), column = self._by_cards, self.moves.index(move)
        return Course(self.view, worlds, weights, ends[:, column], takers[:, column])

    def answers_to(self, bet: str) -> Course:
        """Up to the seat's next decision."""
        if bet not in self._answers:
            worlds, weights, ends, takers = self._play([bet], horizon=1)
            self._answers[bet] = Course(self.view, worlds, weights, ends[:, 0], takers[:, 0])
        return self._answers[bet]

    @cached_property
    def _by_cards(self) -> Courses:
        return self._play(self.moves, TO_THE_END, shunned=("bet:", "gut", "concede"))

    def _play(self, moves: list[str], horizon: int, shunned: tuple[str, ...] = ()) -> Courses:
        parts, budget = [], self._worlds * (WORK_A_WORLD + WORK_A_MOVE * len(moves))
        for view in self.pasts:
            search = search_of(view, moves, self._seed, horizon)
            for number, move in enumerate(view.game.moves):
                search.seatings["styles"]["leaning"][..., number] = HARDLY if move.startswith(shunned) else 1
            courses = search.courses(self._worlds, budget)
            parts.append(courses._replace(weights=courses.weights / courses.weights.sum()))
        return Courses._make(map(np.concatenate, zip(*parts, strict=True)))


@dataclass(frozen=True)
class Case:
    """A move, beside the one that it is compared with."""

    evidence: Evidence
    move: str
    rival: str
    facts: list[Phrase]  # what is certain of the move, as phrases

    @property
    def seen(self) -> Json:
        return self.evidence.seen

    @cached_property
    def own(self) -> Course:
        return self.evidence.after(self.move)

    @cached_property
    def other(self) -> Course:
        return self.evidence.after(self.rival)

    def trick_chances(self) -> Phrase:
        chances = {"often": self.own.takes, "often_else": self.other.takes}
        is_card = self.rival in self.evidence.view.game.cards
        return because("takes.card", card=self.rival, **chances) if is_card else because("takes", **chances)

    def known(self, *names: str) -> list[Phrase]:
        return [fact for fact in self.facts if fact.key.removeprefix("reason.") in names]
