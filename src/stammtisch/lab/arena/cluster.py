"""Spreads a contest's rounds over a Dask cluster, which plays a dead worker's rounds again."""

import hashlib
from concurrent.futures import CancelledError
from functools import cache, partial
from pathlib import Path

from stammtisch.core.jit import PACKAGE, RULES
from stammtisch.lab.arena.contest import Contest
from stammtisch.lab.arena.outcome import Outcome
from stammtisch.lab.arena.running import Progress, Rows, run_on
from stammtisch.lab.extras import require
from stammtisch.lab.own_bots import OwnBot, make_bot

require("distributed", "cluster")

import distributed  # noqa: E402

CONNECT_SECONDS, FIRST_WORKER_SECONDS = 10, 60


class ClusterError(ValueError):
    """The cluster cannot play the contest."""


def run_on_cluster(contest: Contest, address: str, progress: Progress = lambda rounds: None) -> Outcome:
    """Play on the workers of the scheduler at an address such as tcp://HOST:8786."""
    if not address.strip():
        raise ClusterError("the cluster's address is empty; write it like tcp://HOST:8786")
    try:
        client = distributed.Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(f"cannot reach a Dask scheduler at {address!r}: {error}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except TimeoutError as error:
            raise ClusterError(f"{address} has no workers. Start one with: dask worker {address}") from error
        for file in _own_files(contest):
            client.upload_file(str(file))
        play = partial(_play_alike, _fingerprint(), contest)
        try:
            rows = run_on(client.get_executor(pure=False), play, range(contest.rounds), progress)
        except distributed.KilledWorker as error:
            raise ClusterError("the same rounds ended several workers in a row; see their logs") from error
        except (CancelledError, OSError, RuntimeError, ImportError) as error:
            raise ClusterError(f"the cluster is gone, or lacks Stammtisch: {error!r}") from error
    return Outcome.of(contest, rows)


def _own_files(contest: Contest) -> set[Path]:
    """Users' bots that are single files travel to the workers. Packages must be installed there."""
    modules = [bot.module for bot in map(make_bot, contest.names) if isinstance(bot, OwnBot)]
    return {Path(str(module.__file__)) for module in modules if not module.__package__}


def _play_alike(fingerprint: str, contest: Contest, rounds: range) -> Rows:
    if fingerprint != _fingerprint():
        raise ClusterError("a worker has another version of Stammtisch, and would give other results")
    return contest.play_rounds(rounds)


@cache
def _fingerprint() -> str:
    """Of the rules, the bots with their weights, and the arena."""
    digest = hashlib.sha256()
    for folder in (*RULES, "bots", "lab/arena"):
        for file in sorted((PACKAGE / folder).rglob("*"), key=Path.as_posix):
            if file.suffix in (".py", ".safetensors"):
                digest.update(file.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
