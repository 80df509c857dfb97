"""`stammtisch train GAME`"""

import shlex
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from stammtisch.cli.common import fail
from stammtisch.cli.games import GameName, Players, Preset, Rules, read_rules
from stammtisch.cli.progress import progress_bar

LINE_SECONDS = 60


def train(
    game: GameName,
    samples: Annotated[
        float, typer.Option(min=1, max=1e13, help="Decisions to learn from, such as 1e8")
    ] = 1e7,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="The run's folder [default: runs/GAME]")
    ] = None,
    players: Players = None,
    preset: Preset = None,
    rules: Rules = None,
    against: Annotated[
        str | None, typer.Option(metavar="WEIGHTS", help="Learn only to beat these weights, or `expert`")
    ] = None,
    start_from: Annotated[
        str | None, typer.Option(metavar="WEIGHTS", help="Begin with these weights, or `expert`")
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    threads: Annotated[int | None, typer.Option(min=1, help="For PyTorch [default: all cores]")] = None,
    cpu: Annotated[bool, typer.Option("--cpu", help="Leave the GPU unused")] = False,
) -> None:
    """Train a network by self-play. Options that you leave open vary. The same command resumes a run."""
    from stammtisch.bots.network import WEIGHTS, load_network
    from stammtisch.lab.extras import MissingExtra

    next_line = time.monotonic()

    def weights(name: str | None) -> Path | None:
        path = WEIGHTS / f"{kind.name}.safetensors" if name == "expert" else Path(name) if name else None
        if path:
            load_network(path)  # names a file that is not a network
        return path

    def report(done: int, figures: dict[str, float]) -> None:
        nonlocal next_line
        update(completed=done)
        if time.monotonic() > next_line:
            next_line = time.monotonic() + LINE_SECONDS
            print(f"{done:,} samples, entropy {figures['entropy']:.2f}", file=sys.stderr)

    try:
        kind, options = read_rules(game, players, preset, rules)
        from stammtisch.lab.training import run as training

        run = training.Run(
            *(kind, options, training.recipe_for(kind, int(samples)), seed, out or Path("runs", kind.name)),
            device=training.choose_device(cpu, threads),
            command=shlex.join(["stammtisch", *sys.argv[1:]]),
            start_from=weights(start_from),
            rival=weights(against),
        )
        with progress_bar(
            f"Training on the {'GPU' if run.device == 'cuda' else 'CPU'}", int(samples)
        ) as update:
            training.train(run, report)
    except (ValueError, OSError, MissingExtra) as error:
        fail(error)
    typer.echo(
        f"Wrote {run.weights}. Measure it with: stammtisch arena {kind.name} network:{run.weights} expert"
    )
