"""A contest's result, with its interval."""

from dataclasses import asdict, dataclass

import numpy as np
from numpy.typing import NDArray

from stammtisch.core.sheet import Json
from stammtisch.lab.arena.contest import LUCK, MOVES, RIVAL_MOVES, RIVAL_SECONDS, SECONDS, WINS, Contest

LUCK_ROUNDS = 50  # fewer cannot tell how much luck counts
NARROWER = 0.98


@dataclass(frozen=True)
class Outcome:
    contest: Contest
    played: int  # deals or matches
    wins: int
    rate: float
    interval: tuple[float, float]  # 95%
    fair_share: float
    milliseconds_per_move: tuple[float, float]  # the challenger's and the rival's
    # With the luck of the cards taken out, if that narrows the interval.
    rate_without_luck: float | None = None
    interval_without_luck: tuple[float, float] | None = None

    @classmethod
    def of(cls, contest: Contest, rows: NDArray[np.float64]) -> "Outcome":
        sides, wins = contest.game.sides, int(rows[:, WINS].sum())
        shares = rows[:, WINS] / sides
        plain, corrected = _estimate(shares), _estimate(without_luck(shares, rows[:, LUCK]))
        narrows = len(rows) >= LUCK_ROUNDS and np.ptp(corrected[1]) < NARROWER * np.ptp(plain[1])
        thinking = (
            _thinking(rows[:, SECONDS], rows[:, MOVES]),
            _thinking(rows[:, RIVAL_SECONDS], rows[:, RIVAL_MOVES]),
        )
        return cls(
            contest,
            sides * len(rows),
            wins,
            wins / (sides * len(rows)),
            plain[1],
            1 / sides,
            thinking,
            *(corrected if narrows else ()),
        )

    def to_dict(self) -> Json:
        game, fields = self.contest.game, asdict(self)
        contest: Json = fields.pop("contest")
        return contest | {"game": game.name, "options": game.options} | fields

    def __str__(self) -> str:
        contest, (low, high), (own, rivals) = self.contest, self.interval, self.milliseconds_per_move
        beside = f" beside {contest.partner}" if contest.partner else ""
        fair = ""
        if self.rate_without_luck is not None and self.interval_without_luck:
            fair = "without the luck of the cards: {:.1%} (95% interval {:.1%} to {:.1%})\n".format(
                self.rate_without_luck, *self.interval_without_luck
            )
        return (
            f"{contest.challenger}{beside} against {contest.rival} in {contest.game!r}, seed {contest.seed}\n"
            f"won {self.wins} of {self.played} {'matches' if contest.matches else 'deals'}: {self.rate:.1%}"
            f" (95% interval {low:.1%} to {high:.1%}; a fair share is {self.fair_share:.1%})\n"
            f"{fair}thinking: {own:.3g} ms a move against {rivals:.3g} ms"
        )


def without_luck(shares: NDArray[np.float64], luck: NDArray[np.float64]) -> NDArray[np.float64]:
    """How much luck counts in a round is fitted on the other rounds alone, which keeps the mean unbiased."""
    others = max(len(shares) - 1, 1)
    together = (shares @ luck - shares * luck) - (shares.sum() - shares) * (luck.sum() - luck) / others
    spread = (luck @ luck - luck**2) - (luck.sum() - luck) ** 2 / others
    return np.asarray(shares - luck * together / spread.clip(min=1e-9))


def _estimate(shares: NDArray[np.float64]) -> tuple[float, tuple[float, float]]:
    """Rounds are the independent samples. One won and one lost round more keep short runs modest."""
    rate = float(shares.mean().clip(0, 1))
    margin = 1.96 * float(np.append(shares, [0, 1]).std(ddof=1)) / len(shares) ** 0.5
    return rate, (max(rate - margin, 0), min(rate + margin, 1))


def _thinking(seconds: NDArray[np.float64], moves: NDArray[np.float64]) -> float:
    """Milliseconds a move in the median round, as a worker's first round also loads the compiled code."""
    return 1000 * float(np.median(seconds / moves.clip(min=1)))
