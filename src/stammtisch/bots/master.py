"""The bot `master`: the network's policy, moved by a search as far as its evidence goes."""

import numpy as np

from stammtisch.bots.levels import Expert
from stammtisch.bots.search import Estimate, weigh_moves
from stammtisch.core import kernel
from stammtisch.core.bits import members
from stammtisch.core.view import View

BUDGET = 30_000  # evaluations of the network for one move
UNTHINKABLE = 1e-4  # moves rarer than this are not searched
PULL = 0.002  # the gain that outweighs a factor of e in the network's policy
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
        choices = kernel.choices_on_turn(view.states) if view.seat == view.turn else legal
        policy = self.policy(view, choices, view.words)
        return self._search(view, {move: float(policy[move]) for move in members(legal)})

    def decide(self, view: View, choices: int) -> int:
        policy = self.policy(view, choices, view.words)
        priors = {move: float(policy[move]) for move in members(choices) if policy[move] > UNTHINKABLE}
        if len(priors) > 1 and self.budget:
            logits = np.full_like(policy, -np.inf)
            for estimate in self._search(view, priors):
                logits[view.game.book.numbers[estimate.move]] = preference(estimate)
            policy = np.exp(logits - logits.max())
        return self.draw(view, policy)

    def _search(self, view: View, priors: dict[int, float]) -> list[Estimate]:
        return weigh_moves(self.network(view), view, priors, self.budget, self.seed_for(view))


def preference(estimate: Estimate) -> float:
    """A move's logit after the search."""
    believed = TYPICAL_GAIN**2 / (TYPICAL_GAIN**2 + estimate.error**2)
    return float(np.log(max(estimate.prior, 1e-30))) + believed * estimate.gain / PULL
