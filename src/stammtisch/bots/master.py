"""The bot `master`: the network's policy, moved by a search as far as its evidence goes."""

import math
from itertools import compress

import numpy as np

from stammtisch.bots.games import TUNINGS
from stammtisch.bots.hooks import WAITING
from stammtisch.bots.levels import Expert
from stammtisch.bots.playing import sensible_for
from stammtisch.bots.search import Estimate, Search, number_of
from stammtisch.core import kernel
from stammtisch.core.bits import members
from stammtisch.core.view import View

BUDGET = 30_000  # evaluations of the network for one move
UNTHINKABLE = 1e-6  # moves rarer than this are not searched
UNLIKELY = 0.05  # the same out of turn, where waiting seldom loses anything for good
PULL = 0.001  # the gain that outweighs a factor of e in the network's policy
STAGES = 1 / 32, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 4, 1 / 4  # of the budget
DOUBT = 1.5  # a move is dropped when it is this many standard errors behind
TRIFLE = 0.005  # a gain too small to search on for
TYPICAL_GAIN = 0.015  # an estimate with an error of this size is half believed


class Master(Expert):
    def __init__(self, seed: int | None, budget: int = BUDGET, *, silent: bool = False) -> None:
        super().__init__(seed, silent=silent)
        self.budget = budget

    def weigh(self, view: View) -> list[Estimate]:
        """An estimate for each legal move of the seat, on turn or not. The network's favourite is first."""
        legal = 0 if view.seat is None else kernel.legal_for(view.states, view.seat)
        if not legal:
            return []
        priors = self.priors(view)
        return self._search(view, {move: priors[move] for move in members(legal)}).go_on(self.budget)

    def priors(self, view: View) -> dict[int, float]:
        """How often the network alone makes each legal move, or out of turn waits."""
        moves = kernel.legal_for(view.states, view.viewer) | (view.seat != view.turn) << WAITING
        policy = self.policy(view, sensible_for(view.states, view.viewer, moves), view.words)
        return {move: float(policy[move]) for move in members(moves)}

    def decide(self, view: View, choices: int) -> int:
        policy = self.policy(view, choices, view.words)
        least = UNTHINKABLE if view.seat == view.turn else UNLIKELY
        priors = {move: float(policy[move]) for move in members(choices) if policy[move] > least}
        if len(priors) > 1 and self.budget:
            logits = np.full_like(policy, -np.inf)
            for estimate in self._contenders(self._search(view, priors)):
                logits[number_of(view.game, estimate.move)] = preference(estimate)
            policy = np.exp(logits - logits.max())
        return self.draw(view, policy)

    def _search(self, view: View, priors: dict[int, float]) -> Search:
        return Search(self.network(view), view, priors, self.seed_for(view), TUNINGS[view.game.name].horizon)

    def _contenders(self, search: Search) -> list[Estimate]:
        """Search in stages, drop the moves that fall behind, and stop as soon as one is left."""
        for share in STAGES:
            estimates = search.go_on(round(self.budget * share))
            best = max(estimates, key=preference)
            in_the_race = [may_overtake(estimate, best) for estimate in estimates]
            if sum(in_the_race) == 1:
                break
            search.keep(in_the_race)
        return list(compress(estimates, in_the_race))


def preference(estimate: Estimate) -> float:
    """A move's logit after the search."""
    believed = TYPICAL_GAIN**2 / (TYPICAL_GAIN**2 + estimate.error**2)
    return float(np.log(max(estimate.prior, 1e-30))) + believed * estimate.gain / PULL


def may_overtake(estimate: Estimate, best: Estimate) -> bool:
    error = math.hypot(estimate.error, best.error)
    leeway = error * TYPICAL_GAIN / math.hypot(error, TYPICAL_GAIN)  # how far more worlds may move the belief
    return preference(estimate) + max(DOUBT * leeway - TRIFLE, 0) / PULL >= preference(best)
