"""`stammtisch train GAME`"""

import shlex
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from stammtisch.cli.common import fail
from stammtisch.cli.games import GameName, Preset, Rules, read_rules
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
    players: Annotated[list[int] | None, typer.Option(help="How many play; may be repeated")] = None,
    preset: Preset = None,
    rules: Rules = None,
    against: Annotated[
        str | None, typer.Option(metavar="WEIGHTS", help="Learn only to beat these weights, or `expert`")
    ] = None,
    beside: Annotated[
        str | None, typer.Option(metavar="WEIGHTS", help="Give these weights, or `expert`, some of the seats")
    ] = None,
    imitate: Annotated[
        str | None, typer.Option(metavar="BOT", help="Learn to move as this bot does, such as ismcts:1000")
    ] = None,
    start_from: Annotated[
        str | None, typer.Option(metavar="WEIGHTS", help="Begin with these weights, or `expert`")
    ] = None,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    threads: Annotated[int | None, typer.Option(min=1, help="For PyTorch [default: all cores]")] = None,
    cpu: Annotated[bool, typer.Option("--cpu", help="Leave the GPU unused")] = False,
) -> None:
    """Train a network by self-play. Options that you leave open vary. The same command resumes a run."""
    from stammtisch.bots.weight_files import read_weights, shipped_file
    from stammtisch.lab.bot_failure import BotFailure
    from stammtisch.lab.extras import MissingExtra

    next_line = time.monotonic()

    def weights(name: str | None) -> Path | None:
        path = shipped_file(kind.name, max(sizes)) if name == "expert" else Path(name) if name else None
        if path:
            read_weights(kind.name, path)  # names a file that will not do
        return path

    def report(done: int, figures: dict[str, float]) -> None:
        nonlocal next_line
        update(completed=done)
        if time.monotonic() > next_line:
            next_line = time.monotonic() + LINE_SECONDS
            print(f"{done:,} samples, entropy {figures['entropy']:.2f}", file=sys.stderr)

    if sum(way is not None for way in (against, beside, imitate)) > 1:
        fail("give only one of --against, --beside and --imitate")
    if out and out.is_file():
        fail(f"--out must be a folder, and {out} is a file")
    try:
        for size in players or ():
            read_rules(game, size, preset, rules)
        kind, options = read_rules(game, players[0] if players and len(players) == 1 else None, preset, rules)
        sizes = [options["players"]] if "players" in options else players or kind.OPTIONS["players"].values
        from stammtisch.lab.training import run as training
        from stammtisch.lab.training.recipe import recipe_for

        recipe = recipe_for(kind, int(samples), refining=bool(start_from and not against))
        run = training.Run(
            *(kind, options, recipe, seed, out or Path("runs", kind.name)),
            device=training.choose_device(cpu, threads),
            command=shlex.join(["stammtisch", *sys.argv[1:]]),
            start_from=weights(start_from),
            rival=weights(against),
            beside=weights(beside),
            imitate=imitate,
            sizes=tuple(players) if players and "players" not in options else (),
        )
        with progress_bar(
            f"Training on the {'GPU' if run.device == 'cuda' else 'CPU'}", int(samples)
        ) as update:
            before = training.train(run, report)
    except BotFailure as failure:
        fail(failure.report())
    except (ValueError, OSError, MissingExtra) as error:
        fail(error)
    if before >= recipe.samples:
        typer.echo(f"{run.weights} has had {before:,} samples already. To go on, raise --samples.")
    else:
        typer.echo(f"{f'Resumed at {before:,} samples. ' if before else ''}Wrote {run.weights}.")
    table = ["--players", str(sizes[0])] if players or "players" in options else []
    arena = ["stammtisch", "arena", kind.name, f"network:{run.weights}", "expert", *table]
    typer.echo(f"Measure it with: {shlex.join(arena)}")
