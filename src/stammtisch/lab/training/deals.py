"""A batch as tensors."""

import torch
from torch import Tensor

from stammtisch.lab.batch import Batch

SHARED = ("bits", "choices", "turns", "sides", "done", "payoffs", "bonuses")


class Deals:
    """The tensors share their memory with the batch's arrays, so each step changes them."""

    def __init__(self, batch: Batch) -> None:
        self.batch = batch
        self.share({name: torch.from_numpy(getattr(batch.arrays, name)) for name in SHARED})

    def share(self, tensors: dict[str, Tensor]) -> None:
        self.bits, self.choices, self.turns, self.sides, self.done, self.payoffs, self.bonuses = (
            tensors[name] for name in SHARED
        )

    def step(self, actions: Tensor) -> None:
        self.batch.step_unchecked(actions.contiguous().numpy())
