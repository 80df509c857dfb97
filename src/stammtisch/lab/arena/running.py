"""Spreads a contest's rounds over processes."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor, as_completed
from dataclasses import replace

import numpy as np

from stammtisch.core.checks import whole_number
from stammtisch.lab.arena.contest import Contest
from stammtisch.lab.arena.outcome import Outcome

PIECES = 200  # enough for a smooth progress bar and an even load


def run_contest(
    contest: Contest, workers: int | None = None, progress: Callable[[int], None] = lambda rounds: None
) -> Outcome:
    """Play on all cores, or on `workers`. `progress` gets the number of rounds just finished."""
    workers = (os.cpu_count() or 1) if workers is None else whole_number("workers", workers, 1, 1024)
    if workers == 1:
        return run_on(ThreadPoolExecutor(1), contest, progress)
    replace(contest, matches=contest.game.contest != "deal").play_rounds(range(1))  # compiles once for all
    return run_on(ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")), contest, progress)


def run_on(executor: Executor, contest: Contest, progress: Callable[[int], None]) -> Outcome:
    """Play on any executor, and shut it down."""
    size = -(-contest.rounds // PIECES)
    pieces = [range(contest.rounds)[start : start + size] for start in range(0, contest.rounds, size)]
    futures = [executor.submit(contest.play_rounds, piece) for piece in pieces]
    try:
        for future in as_completed(futures):
            progress(len(future.result()))
        return Outcome.of(contest, np.concatenate([future.result() for future in futures]))
    finally:
        for future in futures:
            future.cancel()
        executor.shutdown()
