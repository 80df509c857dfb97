"""The optimiser Muon, in a precision of our choice: PyTorch's own is slow without bfloat16 in hardware."""

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

MOMENTUM, DECAY = 0.9, 0.01
POLYNOMIAL, ITERATIONS = (3.4445, -4.775, 2.0315), 5


class Muon(torch.optim.Optimizer):
    """Steps along the momentum with its singular values brought near 1. For matrices no higher than wide."""

    def __init__(self, matrices: Iterable[Tensor], precision: torch.dtype) -> None:
        super().__init__(matrices, {"lr": 0.0})
        self.precision = precision

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 1 - MOMENTUM)
                direction = self._orthogonal(matrix.grad.lerp(momentum, MOMENTUM))
                matrix.mul_(1 - group["lr"] * DECAY).sub_(direction, alpha=group["lr"])

    def _orthogonal(self, matrix: Tensor) -> Tensor:
        a, b, c = POLYNOMIAL
        matrix = (matrix / matrix.norm().clamp(min=1e-12)).to(self.precision)
        for _ in range(ITERATIONS):
            gram = matrix @ matrix.T
            matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
        return matrix
