"""Spreads a contest's rounds over processes."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, as_completed
from functools import partial

import numpy as np
from numpy.typing import NDArray

from stammtisch.core.checks import whole_number
from stammtisch.lab.arena.contest import Contest
from stammtisch.lab.arena.outcome import Outcome

PIECES = 200  # enough for a smooth progress bar and an even load

Progress = Callable[[int], None]
Rows = NDArray[np.float64]


def run_contest(
    contest: Contest, workers: int | None = None, progress: Progress = lambda rounds: None
) -> Outcome:
    """Play on all cores, or on `workers`. `progress` gets the number of rounds just finished."""
    workers = (os.cpu_count() or 1) if workers is None else whole_number("workers", workers, 1, 1024)
    rounds, rows = range(contest.rounds), []
    # One worker is this very thread, where a debugger works. For more, the first round compiles for all.
    for piece in _pieces(rounds if workers == 1 else rounds[:1]):
        rows.append(contest.play_rounds(piece))
        progress(len(piece))
    if workers > 1 and len(rounds) > 1:
        quiet_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
        executor = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), quiet_ctrl_c)
        rows.append(run_on(executor, contest.play_rounds, rounds[1:], progress))
    return Outcome.of(contest, np.concatenate(rows))


def run_on(executor: Executor, play: Callable[[range], Rows], rounds: range, progress: Progress) -> Rows:
    """Play on any executor, and shut it down."""
    futures = [executor.submit(play, piece) for piece in _pieces(rounds)]
    try:
        for future in as_completed(futures):
            progress(len(future.result()))
        return np.concatenate([future.result() for future in futures])
    finally:
        for future in futures:
            future.cancel()
        executor.shutdown()


def _pieces(rounds: range) -> list[range]:
    size = -(-len(rounds) // PIECES)
    return [rounds[start : start + size] for start in range(0, len(rounds), size)]
