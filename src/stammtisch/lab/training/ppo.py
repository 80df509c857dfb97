"""Proximal policy optimisation, with one policy in every seat."""

import copy
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from stammtisch.core.layout import MAX_SEATS
from stammtisch.lab.training.company import GUEST, LEARNER, Company
from stammtisch.lab.training.deals import Deals
from stammtisch.lab.training.model import Model
from stammtisch.lab.training.recipe import Recipe


class Samples(NamedTuple):
    bits: Tensor
    choices: Tensor
    actions: Tensor
    log_chances: Tensor  # of the actions, when they were taken
    advantages: Tensor
    returns: Tensor  # payoff and bonus
    weights: Tensor  # how many decisions each stands for


def thin_out(advantages: Tensor, chances: Tensor, share: float) -> tuple[Tensor, Tensor]:
    """Shuffled rows and their weights. Few obvious moves with the expected outcome are kept."""
    lesson = (advantages.abs() + 0.3) * (1.2 - chances)
    keeping = (lesson * share / lesson.mean()).clamp(max=1)
    rows = (torch.rand_like(keeping) < keeping).nonzero()[:, 0]
    rows = rows[torch.randperm(len(rows), device=rows.device)]
    return rows, len(rows) / len(lesson) / keeping[rows]


class Learner:
    """Plays rollouts in a company, and learns from them."""

    def __init__(self, model: Model, deals: Deals, recipe: Recipe, company: Company) -> None:
        self.model, self.deals, self.recipe, self.company = model, deals, recipe, company
        self.optimisers = model.optimisers()
        self.styles = company.draw(deals)

    @cached_property
    def anchor(self) -> Model:
        """A running average of the model, whose pull keeps bluffs and holds from chasing each other."""
        return copy.deepcopy(self.model).requires_grad_(False)

    def round(self, progress: float) -> tuple[int, dict[str, float]]:
        """Play and learn. Returns the number of decisions that count, and figures to report."""
        samples, own = self.rollout()
        played = self.recipe.deals * self.recipe.steps
        return own if self.company.is_rival else played, self.learn(samples, progress)

    def _act(self) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Actions with their log chances, the values, and which of the decisions are the learner's own."""
        deals, guest = self.deals, self.company.guest
        styles = self.styles.gather(1, deals.turns[:, None])[:, 0]
        if guest is None:
            logs, chance, bonus = self.model(deals.bits, deals.choices)
        else:
            ours, theirs = (styles != GUEST).nonzero()[:, 0], (styles == GUEST).nonzero()[:, 0]
            parts = [
                network(deals.bits.index_select(0, rows), deals.choices.index_select(0, rows))
                for network, rows in ((self.model, ours), (guest, theirs))
            ]
            places = torch.cat([ours, theirs]).argsort()
            logs, chance, bonus = (
                torch.cat(pair).index_select(0, places) for pair in zip(*parts, strict=True)
            )
        own, played = styles == LEARNER, self.company.bend(logs, styles)
        totals = played.softmax(1).cumsum(1)
        lots = (1 - torch.rand_like(totals[:, :1])) * totals[:, -1:]  # above 0, so never a forbidden move
        actions = torch.searchsorted(totals, lots)
        return actions[:, 0], logs.gather(1, actions)[:, 0], torch.stack([chance.sigmoid(), bonus], 1), own

    @torch.no_grad()
    def rollout(self) -> tuple[Samples, int]:
        """The decisions to learn from, and how many the learner has made."""
        deals, seen, outcomes = self.deals, [], []
        for _ in range(self.recipe.steps):
            actions, logs, values, own = self._act()
            seen.append((deals.bits.clone(), deals.choices.clone(), actions, logs))
            turns = deals.turns.clone()
            deals.step(actions)
            done = deals.done.clone()
            outcomes.append((turns, values, own, done, torch.stack([deals.payoffs, deals.bonuses], 2)))
            self.styles = torch.where(done[:, None], self.company.draw(deals), self.styles)
        returns, values, usable = self._trace_back(outcomes)
        rows = usable.nonzero()[:, 0]
        advantages = (returns - values).sum(1)[rows]
        advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
        bits, choices, actions, logs = map(torch.cat, zip(*seen, strict=True))
        kept, weights = thin_out(advantages, logs[rows].exp(), self.recipe.kept)
        made, rows = len(rows), rows[kept]
        samples = bits[rows], choices[rows], actions[rows], logs[rows], advantages[kept], returns[rows]
        return Samples(*samples, weights), made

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
            gain = torch.minimum(ratio * part.advantages, clipped * part.advantages)
            entropy = -(logs.softmax(1) * logs).sum(1)
            miss = functional.binary_cross_entropy_with_logits(chance, part.returns[:, 0], reduction="none")
            miss = miss + 2 * (bonus - part.returns[:, 1]) ** 2
            if recipe.pull:
                strayed = logs.softmax(1) * (logs - self.anchor(part.bits, part.choices)[0])
                gain = gain - recipe.pull * strayed.sum(1)
            self.model.zero_grad()
            (part.weights * (2 * miss - gain - entropy_bonus * entropy)).mean().backward()
            for optimiser in self.optimisers:
                optimiser.step()
        if recipe.pull:
            for lagging, present in zip(self.anchor.parameters(), self.model.parameters(), strict=True):
                lagging.lerp_(present.detach(), 1 / recipe.anchor_rounds)
        return {"entropy": (part.weights * entropy).mean().item()}
