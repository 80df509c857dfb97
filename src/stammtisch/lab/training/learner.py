"""Learning from self-play: the policy moves towards the choices that did better in the same world."""

import copy
from functools import cached_property

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from stammtisch.bots.network import CARD_SLOTS
from stammtisch.lab.training.deals import Deals
from stammtisch.lab.training.model import Model, Outputs
from stammtisch.lab.training.recipe import Recipe

Lessons = dict[str, Tensor]  # the fields of `selfplay.LESSON`


def policy_loss(logs: Tensor, worths: Tensor, weights: Tensor) -> Tensor:
    """Each pair of tried moves pushes its logits apart by the difference of their worths."""
    pushes = weights * (worths * weights.sum(1, keepdim=True) - (weights * worths).sum(1, keepdim=True))
    return -(pushes * logs).sum(1).mean()


class Learner:
    def __init__(self, model: Model, deals: Deals, recipe: Recipe, seed: int) -> None:
        self.model, self.deals, self.recipe = model, deals, recipe
        self.lots = np.random.default_rng(seed)

    @cached_property
    def anchor(self) -> Model:
        """A running average of the model, whose pull keeps bluffs and holds from chasing each other."""
        return copy.deepcopy(self.model).requires_grad_(False)

    def round(self, progress: float) -> tuple[int, dict[str, float]]:
        """Play and learn. Returns the number of decisions that count, and figures to report."""
        recipe, figures = self.recipe, {"entropy": 0.0}
        seeds = self.lots.integers(2**64, size=recipe.deals, dtype=np.uint64)
        records, summaries = self.deals.play(self.model.network(), seeds)
        parts = max(1, round(len(records) / recipe.minibatch))
        for rows in np.array_split(self.lots.permutation(len(records)), parts) if len(records) else ():
            part, names = records.take(rows), records.dtype.names or ()
            lessons = {name: torch.from_numpy(part[name].copy()).to(self.model.device) for name in names}
            figures = self.learn(lessons, progress)
        return int(summaries["learners" if self.deals.setup.has_rival else "decisions"].sum()), figures

    def learn(self, lessons: Lessons, progress: float) -> dict[str, float]:
        """One step. Rates and the worth of entropy fall as `progress` goes from 0 to 1."""
        recipe, model, returns = self.recipe, self.model, lessons["returns"]
        outputs: Outputs = model(lessons["words"], lessons["choices"])
        logs = outputs.logs.detach()
        worths = lessons["worths"] - float(np.interp(progress, (0, 1), recipe.entropy)) * logs
        if recipe.pull:
            worths -= recipe.pull * (logs - self.anchor(lessons["words"], lessons["choices"]).logs)
        weights = lessons["rarities"] * (recipe.temper * logs).clamp(min=-60).exp()
        miss = functional.binary_cross_entropy_with_logits(outputs.chance, returns[:, 0])
        miss = miss + 2 * functional.mse_loss(outputs.bonus, returns[:, 1])
        misguess = self._misguess(outputs, lessons["hands"])
        loss = recipe.policy_weight * policy_loss(outputs.logs, worths, weights) + 2 * miss
        left = 1 - progress
        model.descend(loss + recipe.guess_weight * misguess, left * recipe.muon_rate, left * recipe.adam_rate)
        for lagging, present in zip(self.anchor.parameters(), model.parameters(), strict=True):
            lagging.lerp_(present.detach(), 1 / recipe.anchor_steps)
        return {"entropy": -(logs.softmax(1) * logs).sum(1).mean().item(), "misguess": misguess.item()}

    def _misguess(self, outputs: Outputs, hands: Tensor) -> Tensor:
        """Telling the true hands from random ones teaches how much likelier each card makes a world."""
        true, random = self.model.unpack(hands).view(len(hands), -1, 2, CARD_SLOTS).unbind(2)
        guesses = self.model.through(self.model.guesses, outputs.signal)
        return functional.softplus((guesses * (random - true).flatten(1)).sum(1, dtype=torch.float32)).mean()
