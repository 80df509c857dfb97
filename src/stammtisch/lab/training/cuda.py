"""Self-play on a CUDA GPU, through the same compiled code, with a thread for each deal."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stammtisch.lab.extras import require
from stammtisch.lab.training.deals import Deals
from stammtisch.lab.training.selfplay import Setup, desk_type, play_deal

require("numba_cuda", "cuda")

from numba import cuda  # noqa: E402

THREADS = 32


def deal_kernel(setup: Setup, seeds: Any, desks: Any, lessons: Any, summaries: Any) -> None:
    row = cuda.grid(1)
    if row < len(seeds):
        play_deal(setup, seeds[row], desks[row], lessons[row], summaries[row])


class CudaDeals(Deals):
    def __init__(self, setup: Setup, size: int) -> None:
        super().__init__(setup, size, threads=1)
        self.kernel = cuda.jit(deal_kernel)
        self.desks = cuda.to_device(np.zeros(size, desk_type(setup.blanks.dtype)))
        self.results = cuda.to_device(self.lessons), cuda.to_device(self.summaries)

    def fill(self, seeds: NDArray[np.uint64]) -> None:
        setup = Setup._make(cuda.to_device(part) if np.ndim(part) else part for part in self.setup)
        self.kernel[-(-len(seeds) // THREADS), THREADS](
            setup, cuda.to_device(seeds), self.desks, *self.results
        )
        for on_device, on_host in zip(self.results, (self.lessons, self.summaries), strict=True):
            on_device.copy_to_host(on_host)
