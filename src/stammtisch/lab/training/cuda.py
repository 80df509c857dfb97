"""A batch whose deals run on a CUDA GPU, through the same compiled rules."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from stammtisch.core.dice import DICE
from stammtisch.lab.batch import Batch
from stammtisch.lab.extras import require
from stammtisch.lab.stepping import Arrays, Settings, step_row
from stammtisch.lab.training.deals import SHARED, Deals

require("numba_cuda", "cuda")

from numba import cuda  # noqa: E402

THREADS = 64


def step_kernel(arrays: Arrays, settings: Settings, actions: Any, dice: Any) -> None:
    row = cuda.grid(1)
    if row < len(actions):
        step_row(arrays, settings, row, actions[row], dice[row])


class CudaDeals(Deals):
    def __init__(self, batch: Batch) -> None:
        arrays = batch.arrays._asdict()
        tensors = {name: torch.from_numpy(arrays[name]).cuda() for name in SHARED}
        self.share(tensors)
        self.arrays = Arrays(
            *(
                cuda.as_cuda_array(tensors[name]) if name in tensors else cuda.to_device(array)
                for name, array in arrays.items()
            )
        )
        self.batch = batch
        self.dice = cuda.to_device(np.zeros(batch.size, DICE))
        # On PyTorch's own stream, so that neither has to wait for the other.
        stream = cuda.external_stream(torch.cuda.current_stream().cuda_stream)
        self.launch = cuda.jit(step_kernel)[-(-batch.size // THREADS), THREADS, stream]

    def step(self, actions: Tensor) -> None:
        moves = cuda.as_cuda_array(actions.contiguous(), sync=False)
        self.launch(self.arrays, self.batch.settings, moves, self.dice)
