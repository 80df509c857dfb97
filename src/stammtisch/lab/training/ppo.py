"""Proximal policy optimisation, with one policy in every seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from stammtisch.bots.levels import SHARPNESS
from stammtisch.core.layout import MAX_SEATS
from stammtisch.lab.training.company import LEARNER, Company
from stammtisch.lab.training.deals import Deals
from stammtisch.lab.training.model import Model


@dataclass(frozen=True)
class Recipe:
    samples: int
    deals: int = 2048  # played side by side
    steps: int = 64  # in a rollout
    minibatch: int = 8192
    adam_rate: float = 1e-3  # for the biases and the last layer
    muon_rate: float = 1e-2  # for the other weights
    entropy: tuple[float, float] = (0.04, 0.005)  # its bonus at the start and at the end
    trace: float = 0.6  # GAE's lambda
    clip: float = 0.2
    width: int = 256
    depth: int = 3


class Samples(NamedTuple):
    bits: Tensor
    choices: Tensor
    actions: Tensor
    log_chances: Tensor  # of the actions, when they were taken
    advantages: Tensor
    returns: Tensor  # payoff and bonus


class Learner:
    """Plays rollouts and learns from them. With a `rival`, that network plays all sides but the first."""

    def __init__(
        self, model: Model, deals: Deals, recipe: Recipe, company: Company, rival: Model | None
    ) -> None:
        self.model, self.deals, self.recipe, self.rival = model, deals, recipe, rival
        hidden = model.weights()[:-1]
        others = [parameter for parameter in model.parameters() if all(parameter is not w for w in hidden)]
        self.optimisers = [
            torch.optim.Muon(hidden, momentum=0.9, weight_decay=0.01),
            torch.optim.Adam(others, betas=(0.9, 0.99), fused=True),
        ]
        self.company = company
        self.styles = torch.full_like(deals.payoffs, LEARNER, dtype=torch.long)

    def _act(self) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Actions with their log chances, the values, and which of the decisions are the learner's own."""
        deals = self.deals
        styles = self.styles.gather(1, deals.turns[:, None])[:, 0]
        if self.rival is None:
            logs, chance, bonus = self.model(deals.bits, deals.choices)
            own, played = styles == LEARNER, self.company.bend(logs, styles)
        else:
            own = deals.sides == 0
            parts = [
                net(deals.bits[rows], deals.choices[rows])
                for net, rows in ((self.model, own), (self.rival, ~own))
            ]
            places = torch.cat([own.nonzero(), (~own).nonzero()])[:, 0].argsort()
            logs, chance, bonus = (torch.cat(pair)[places] for pair in zip(*parts, strict=True))
            played = torch.where(own[:, None], logs, logs * SHARPNESS)  # as `expert` plays
        totals = played.softmax(1).cumsum(1)
        lots = (1 - torch.rand_like(totals[:, :1])) * totals[:, -1:]  # above 0, so never a forbidden move
        actions = torch.searchsorted(totals, lots)
        return actions[:, 0], logs.gather(1, actions)[:, 0], torch.stack([chance.sigmoid(), bonus], 1), own

    @torch.no_grad()
    def rollout(self) -> Samples:
        deals, seen, outcomes = self.deals, [], []
        for _ in range(self.recipe.steps):
            actions, logs, values, own = self._act()
            seen.append((deals.bits.clone(), deals.choices.clone(), actions, logs))
            turns = deals.turns.clone()
            deals.step(actions)
            done = deals.done.clone()
            outcomes.append((turns, values, own, done, torch.stack([deals.payoffs, deals.bonuses], 2)))
            self.styles = torch.where(done[:, None], self.company.draw(deals.payoffs), self.styles)
        returns, values, usable = self._trace_back(outcomes)
        rows = usable.nonzero()[:, 0]
        rows = rows[torch.randperm(len(rows), device=rows.device)]
        advantages = (returns - values).sum(1)[rows]
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        bits, choices, actions, logs = (torch.cat(column)[rows] for column in zip(*seen, strict=True))
        return Samples(bits, choices, actions, logs, advantages, returns[rows])

    def _trace_back(self, outcomes: Sequence[tuple[Tensor, ...]]) -> tuple[Tensor, Tensor, Tensor]:
        """Lambda returns along each seat's own decisions. Its last in an unfinished deal has none."""
        deals = torch.arange(len(self.styles), device=self.styles.device)
        ahead = torch.full((len(deals), MAX_SEATS, 2), torch.nan, device=deals.device)
        columns = []
        for turns, values, own, done, rewards in reversed(outcomes):
            ahead = torch.where(done[:, None, None], rewards, ahead)
            returns = ahead[deals, turns]
            unknown = returns.isnan()
            ahead[deals, turns] = torch.where(unknown, values, values.lerp(returns, self.recipe.trace))
            columns.append((returns, values, own & ~unknown[:, 0]))
        returns, values, usable = (torch.cat(column[::-1]) for column in zip(*columns, strict=True))
        return returns, values, usable

    def learn(self, samples: Samples, progress: float) -> dict[str, float]:
        """One pass over a rollout. Rates and the entropy bonus fall as `progress` goes from 0 to 1."""
        recipe = self.recipe
        for optimiser, rate in zip(self.optimisers, (recipe.muon_rate, recipe.adam_rate), strict=True):
            optimiser.param_groups[0]["lr"] = rate * (1 - progress)
        entropy_bonus = recipe.entropy[0] + progress * (recipe.entropy[1] - recipe.entropy[0])
        parts = max(1, round(len(samples.actions) / recipe.minibatch))
        for part in map(Samples._make, zip(*(column.tensor_split(parts) for column in samples), strict=True)):
            logs, chance, bonus = self.model(part.bits, part.choices)
            ratio = (logs.gather(1, part.actions[:, None])[:, 0] - part.log_chances).exp()
            clipped = ratio.clamp(1 - recipe.clip, 1 + recipe.clip)
            gain = torch.minimum(ratio * part.advantages, clipped * part.advantages).mean()
            entropy = -(logs.softmax(1) * logs).sum() / len(logs)
            value_loss = functional.binary_cross_entropy_with_logits(chance, part.returns[:, 0])
            value_loss = value_loss + 2 * functional.mse_loss(bonus, part.returns[:, 1])
            self.model.zero_grad()
            (2 * value_loss - gain - entropy_bonus * entropy).backward()
            for optimiser in self.optimisers:
                optimiser.step()
        return {"entropy": entropy.item(), "clipped": (ratio != clipped).float().mean().item()}
