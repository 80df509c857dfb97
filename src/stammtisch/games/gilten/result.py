"""The result of a Gilten deal, and the two columns that score a match."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from stammtisch.core.checks import numbers_by_side
from stammtisch.core.layout import State, seat_or_none
from stammtisch.core.sheet import Json, Result, Sheet
from stammtisch.games.gilten.state import FIGURES, SPIEL_AUS
from stammtisch.locale import Phrase, phrase


class Award(NamedTuple):
    figure: str
    side: int
    points: int


@dataclass(frozen=True)
class GiltenResult(Result):
    score: tuple[int, ...]  # after the deal
    winner: int | None = None  # of the match
    points: tuple[Award, ...] = ()  # in the order scored


def awards(s: State) -> list[Award]:
    return [Award(FIGURES[s.award_figure[n]], s.award_side[n], s.award_points[n]) for n in range(s.awards)]


def result_of(s: State) -> GiltenResult:
    return GiltenResult(tuple(s.score), seat_or_none(s.winner), tuple(awards(s)))


def checked_score(score: object, target: int) -> tuple[tuple[int, ...], int | None]:
    """A score that a deal can end on, with the side that it makes the winner."""
    checked = numbers_by_side("score", score, 2, target - 1 + SPIEL_AUS - 1)
    if min(checked) >= target:
        raise ValueError("score cannot have both sides at the target: the first to reach it ends the count")
    return checked, checked.index(max(checked)) if max(checked) >= target else None


class Columns(Sheet):
    def __init__(self, target: int, score: tuple[int, ...]) -> None:
        super().__init__(2)
        self.target = target
        self.totals = self._start = score

    def enter(self, result: GiltenResult) -> None:
        score, winner = checked_score(result.score, self.target)
        if any(after < before for before, after in zip(self.totals, score, strict=True)):
            raise ValueError(
                f"score is the total after the deal, so it cannot fall from {self.totals} to {score}"
            )
        self.totals, self.winner = score, winner

    def erase(self, result: GiltenResult) -> None:
        self.totals = self.results[-1].score if self.results else self._start

    def account(self) -> Iterator[Phrase]:
        before = self.results[-2].score if len(self.results) > 1 else self._start
        gestrichen = [side for side in (0, 1) if self.totals[side] == self.target - 1]
        if self.winner is not None:
            yield phrase("account.target", side=self.winner, target=self.target)
        elif any(before[side] != self.totals[side] for side in gestrichen):
            key = "gilten.sheet.gestrichen" if len(gestrichen) == 1 else "gilten.sheet.both_gestrichen"
            yield phrase(key, side=gestrichen[0], custom="gestrichen")

    def next_setup(self) -> Json:
        return {"score": self.totals}

    def to_dict(self) -> Json:
        return {
            "kind": "columns",
            "target": self.target,
            "rows": [list(result.score) for result in self.results],
            "totals": list(self.totals),
            "gestrichen": [total == self.target - 1 for total in self.totals],
            "winner": self.winner,
        }

    def __repr__(self) -> str:
        return f"{self.totals[0]} : {self.totals[1]}"
