"""A contest's result, with its interval."""

from dataclasses import asdict, dataclass

import numpy as np
from numpy.typing import NDArray

from stammtisch.core.sheet import Json
from stammtisch.lab.arena.contest import MOVES, RIVAL_MOVES, RIVAL_SECONDS, SECONDS, WINS, Contest


@dataclass(frozen=True)
class Outcome:
    contest: Contest
    played: int  # deals or matches
    wins: int
    rate: float
    interval: tuple[float, float]  # 95%
    fair_share: float
    milliseconds_per_move: tuple[float, float]  # the challenger's and the rival's

    @classmethod
    def of(cls, contest: Contest, rows: NDArray[np.float64]) -> "Outcome":
        """Rounds are the independent samples. One won and one lost round more keep short runs modest."""
        sides = contest.game.sides
        wins = float(rows[:, WINS].sum())
        rate = wins / (sides * len(rows))
        margin = 1.96 * float(np.append(rows[:, WINS] / sides, [0, 1]).std(ddof=1)) / len(rows) ** 0.5
        interval = max(rate - margin, 0), min(rate + margin, 1)
        thinking = (
            _thinking(rows[:, SECONDS], rows[:, MOVES]),
            _thinking(rows[:, RIVAL_SECONDS], rows[:, RIVAL_MOVES]),
        )
        return cls(contest, sides * len(rows), int(wins), rate, interval, 1 / sides, thinking)

    def to_dict(self) -> Json:
        game, fields = self.contest.game, asdict(self)
        contest: Json = fields.pop("contest")
        return contest | {"game": game.name, "options": game.options} | fields

    def __str__(self) -> str:
        contest, (low, high), (own, rivals) = self.contest, self.interval, self.milliseconds_per_move
        beside = f" beside {contest.partner}" if contest.partner else ""
        return (
            f"{contest.challenger}{beside} against {contest.rival} in {contest.game!r}, seed {contest.seed}\n"
            f"won {self.wins} of {self.played} {'matches' if contest.matches else 'deals'}: {self.rate:.1%}"
            f" (95% interval {low:.1%} to {high:.1%}; a fair share is {self.fair_share:.1%})\n"
            f"thinking: {own:.3g} ms a move against {rivals:.3g} ms"
        )


def _thinking(seconds: NDArray[np.float64], moves: NDArray[np.float64]) -> float:
    """Milliseconds a move in the median round, as a worker's first round also loads the compiled code."""
    return 1000 * float(np.median(seconds / moves.clip(min=1)))
