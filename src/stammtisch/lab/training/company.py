"""Seats that play unlike the learner, so that it leans on no private conventions and punishes bad habits."""

import torch
from torch import Tensor

from stammtisch.bots.levels import SHARPNESS
from stammtisch.bots.network import OUTPUTS
from stammtisch.core.game import Game
from stammtisch.core.layout import MAX_SEATS
from stammtisch.lab.training.deals import Deals
from stammtisch.lab.training.model import Model
from stammtisch.lab.training.recipe import Recipe

LEARNER, SLOPPY, GUEST, FIRST_HABIT = range(4)
SLOPPY_SHARPNESS = 1 / 3
INSISTENCE = 50.0  # in logits


class Company:
    """A seat keeps its style for a deal: the learner's own, a sloppy one, a guest's, or a habit.

    The guest is another network, played as `expert` would. As a rival it has all sides but the first.
    """

    def __init__(
        self, game: type[Game], recipe: Recipe, device: str, guest: Model | None, is_rival: bool
    ) -> None:
        self.guest, self.is_rival = guest, is_rival
        habits = list(game.habits.values())
        shares = [
            recipe.sloppy_share,
            recipe.guest_share if guest else 0,
            *[recipe.habit_share] * len(habits),
        ]
        self.bounds = torch.tensor([1 - sum(shares), *shares[:-1]], device=device).cumsum(0)
        sharpness = [1, SLOPPY_SHARPNESS, SHARPNESS, *[1] * len(habits)]
        self.sharpness = torch.tensor(sharpness, device=device)[:, None]
        self.leanings = torch.zeros(len(sharpness), OUTPUTS, device=device)
        for leaning, habit in zip(self.leanings[FIRST_HABIT:], habits, strict=True):
            for number, move in enumerate(game.moves):
                leaning[number] = INSISTENCE * habit.liking(move)

    def draw(self, deals: Deals) -> Tensor:
        """A style for each seat of each deal."""
        if self.is_rival:
            seats = torch.arange(MAX_SEATS, device=deals.turns.device)
            return torch.where(seats % deals.sides[:, None] == 0, LEARNER, GUEST)
        return torch.bucketize(torch.rand_like(deals.payoffs), self.bounds, right=True)

    def bend(self, logits: Tensor, styles: Tensor) -> Tensor:
        return logits * self.sharpness.index_select(0, styles) + self.leanings.index_select(0, styles)
