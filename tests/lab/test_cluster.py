import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import Client
from typer.testing import CliRunner

from stammtisch import Gaigel
from stammtisch.cli import app
from stammtisch.lab.arena import Contest, cluster
from tests.support.own_bots import own_folder  # noqa: F401

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@pytest.fixture
def two_workers(tmp_path_factory):
    """A scheduler's address, and the worker in which the bot `Doomed` kills the process."""
    folder = tmp_path_factory.mktemp("cluster")
    file = str(folder / "scheduler.json")
    with ExitStack() as stack:

        def start(*arguments, **variables):
            command = [sys.executable, "-m", "dask", *arguments, *LOOPBACK, "--scheduler-file", file]
            variables |= os.environ | {"DASK_TEMPORARY_DIRECTORY": str(folder)}
            process = stack.enter_context(subprocess.Popen(command, cwd=folder, env=variables))
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        start("worker", "--no-nanny", "--nthreads", "1")
        doomed = start("worker", "--no-nanny", "--nthreads", "1", DOOMED="yes")
        with Client(scheduler_file=file, timeout=120, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield address, doomed


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", "gaigel", *arguments], catch_exceptions=False)


@pytest.mark.usefixtures("own_folder")
def test_a_cluster_that_loses_a_worker_gives_the_result_of_one_machine(two_workers):
    address, doomed = two_workers
    contest = "mine:Doomed", "ismcts:10", "--deals", "60", "--seed", "9", "--json"
    spread, alone = (
        json.loads(arena(*contest, *way).stdout) for way in (("--cluster", address), ("--workers", "1"))
    )
    assert doomed.poll() == -signal.SIGKILL
    del spread["milliseconds_per_move"], alone["milliseconds_per_move"]
    assert spread == alone

    failed = arena("mine:Raises", "random", "--deals", "3", "--cluster", address)
    assert "mine:Raises on seat" in failed.output and "stammtisch replay failed-gaigel" in failed.output

    assert "no module club.bots" in arena("club.bots:Dice", "random", "--cluster", address).output

    with pytest.raises(cluster.ClusterError, match="another version"):
        cluster._play_alike("older", Contest(Gaigel(), "random", "random", 1), range(1))


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(cluster.ClusterError, match=f"cannot reach a Dask scheduler at '{address}'"):
            cluster.run_on_cluster(Contest(Gaigel(), "random", "random", 1), address)
