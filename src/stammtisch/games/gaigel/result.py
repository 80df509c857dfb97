"""The result of a Gaigel deal."""

import reprlib
from dataclasses import dataclass

from stammtisch.core.checks import numbers_by_side, whole_number
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.sheet import Result
from stammtisch.games.gaigel.ending import GIGACKEL, mark
from stammtisch.games.gaigel.state import REASONS

MOST_AUGEN = 450  # all cards, all melds and the last trick


@dataclass(frozen=True)
class GaigelResult(Result):
    reason: str
    winner: int
    augen: tuple[int, ...]
    marks: tuple[int, ...]
    declarer: int | None = None  # the side that played for sevens

    def check(self, sides: int) -> None:
        """Refuse what no deal could give, for results that people enter."""
        if self.reason not in REASONS:
            raise ValueError(f"reason must be one of {', '.join(REASONS)}, not {reprlib.repr(self.reason)}")
        whole_number("winner", self.winner, 0, sides - 1)
        numbers_by_side("augen", self.augen, sides, MOST_AUGEN)
        if numbers_by_side("marks", self.marks, sides, GIGACKEL)[self.winner]:
            raise ValueError("marks must be 0 for the winner")
        if self.declarer is not None:
            whole_number("declarer", self.declarer, 0, sides - 1)


def result_of(s: State) -> GaigelResult:
    return GaigelResult(
        reason=REASONS[s.reason],
        winner=s.winner,
        augen=tuple(s.augen[: s.sides]),
        marks=tuple(mark(s, side) for side in range(s.sides)),
        declarer=None if s.declarer == NOBODY else s.side[s.declarer],
    )
