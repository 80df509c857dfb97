"""How well somebody plays, by their decisions alone, on the scale of the bots' levels."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from stammtisch.bots.games import TUNINGS
from stammtisch.bots.master import Master
from stammtisch.bots.search import NEAR, WAIT, number_of
from stammtisch.coach import weighing
from stammtisch.coach.findings import Moment
from stammtisch.core.game import Game

STAGES = (2000, 2000, 4000, 8000, 8000)  # of the search, which stops when it is exact enough
EXACT_ENOUGH = 1 / 16  # of the most that a decision counts
RARE = 0.05  # a move that `expert` makes less often is left out of its mix
LEAST_DECISIONS = 40
WIDTH = 1.9  # of the band to each side, in standard errors
IMAGINED = 2  # large faults widen the band, as a sample may happen to have none
NOVICE, REGULAR, EXPERT = 1, 2, 3
LOWEST, HIGHEST = 0.5, 3.5


class Scale(NamedTuple):
    """Mean shortfalls, as `benchmarks/strength.py` measures them."""

    novice: float
    regular: float
    expert: float
    most: float  # that one decision counts, so that a single slip of the finger does not
    doubt: float  # that an unusual move must overcome, where the search alone is too noisy for 100 deals


# By game, and whether two play.
SCALES = {
    ("gaigel", False): Scale(0.0065, 0.0019, 0, 0.15, 0),
    ("gaigel", True): Scale(0.0067, 0.002, 0, 0.15, 0),
    ("gilten", False): Scale(0.00191, 0.00081, 0.00017, 0.03, 0.01),
    ("gilten", True): Scale(0.00168, 0.0005, 0.00015, 0.03, 0.01),
}


class Band(NamedTuple):
    """1 is `novice`, 2 `regular` and 3 `expert`."""

    low: float
    estimate: float
    high: float


def scale_of(game: Game) -> Scale:
    return SCALES[game.name, game.players == 2]


def shortfall(moment: Moment) -> float:
    """By how much the search finds the move worse than what `expert` would do. Below 0 it is better."""
    _, view, move, is_missed_claim = moment
    game, (*_, most, doubt) = view.game, scale_of(view.game)
    if is_missed_claim or weighing.claim(view):
        return most * is_missed_claim
    priors = Master(0).priors(view)
    least = RARE if TUNINGS[game.name].bluffs else max(priors.values())
    names = {name: number_of(game, name) for name in (*game.moves, WAIT)}
    mix = {name: priors[number] for name, number in names.items() if priors.get(number, 0) >= least}
    if move in mix:
        return 0.0
    search = weighing.search_of(view, {str(move): 0} | mix, weighing.SECOND_LOOK, NEAR)
    shares = {name: share / sum(mix.values()) for name, share in mix.items()}
    for budget in STAGES:
        found = [(shares.get(one.move, 0), one) for one in search.go_on(budget)]
        if sum(share * one.error for share, one in found) < EXACT_ENOUGH * most:
            break
    behind = doubt + sum(share * one.gain for share, one in found)
    return max(-most, min(behind, most))


def tally_of(game: Game, shortfalls: list[float]) -> dict[str, float]:
    """Sums that add up over deals at tables of any size. An `expert`'s shortfall counts 0, a `novice`'s 1."""
    novice, regular, expert, most, _ = scale_of(game)
    unit = novice - expert
    scaled = [(one - expert) / unit for one in shortfalls]
    return {
        "decisions": len(scaled),
        "shortfall": sum(scaled),
        "squares": sum(one * one for one in scaled),
        "regular": len(scaled) * (regular - expert) / unit,
        "most": len(scaled) * most / unit,
    }


def band(tally: Mapping[str, float]) -> Band | None:
    if (size := tally.get("decisions", 0)) < LEAST_DECISIONS:
        return None
    mean, regular, most = (tally[name] / size for name in ("shortfall", "regular", "most"))
    spread = max(tally["squares"] - size * mean**2, 0) + IMAGINED * (most / 2) ** 2
    error = WIDTH * math.sqrt(spread) / size
    shortfalls = -regular / 2, 0, regular, 1, 1 + (1 - regular) / 2
    levels = np.interp(
        (mean + error, mean, mean - error), shortfalls, (HIGHEST, EXPERT, REGULAR, NOVICE, LOWEST)
    )
    return Band(*levels.tolist())
