"""Seats that play unlike the learner, so that it leans on no private conventions and punishes bad habits."""

import torch
from torch import Tensor

from stammtisch.bots.network import OUTPUTS
from stammtisch.core.game import Game

LEARNER = 0
SLOPPY_SHARE, SLOPPY_SHARPNESS = 0.06, 1 / 3
HABIT_SHARE = 0.12  # for each of the game's habits
INSISTENCE = 50.0  # in logits


class Company:
    """A seat keeps its style for a deal: the learner's own, a sloppy one, or one of the game's habits."""

    def __init__(self, game: type[Game], device: str) -> None:
        habits = list(game.habits.values())
        shares = [SLOPPY_SHARE, *[HABIT_SHARE] * len(habits)]
        self.bounds = torch.tensor([1 - sum(shares), *shares[:-1]], device=device).cumsum(0)
        self.sharpness = torch.tensor([1, SLOPPY_SHARPNESS, *[1] * len(habits)], device=device)[:, None]
        self.leanings = torch.zeros(len(self.sharpness), OUTPUTS, device=device)
        for leaning, habit in zip(self.leanings[2:], habits, strict=True):
            for number, move in enumerate(game.moves):
                leaning[number] = INSISTENCE * habit.liking(move)

    def draw(self, like: Tensor) -> Tensor:
        return torch.bucketize(torch.rand_like(like), self.bounds)

    def bend(self, logits: Tensor, styles: Tensor) -> Tensor:
        return logits * self.sharpness[styles] + self.leanings[styles]
