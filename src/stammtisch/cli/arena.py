"""`stammtisch arena GAME CHALLENGER RIVAL`"""

import json
import logging
from typing import Annotated

import typer

from stammtisch.cli.common import fail
from stammtisch.cli.games import GameName, Players, Preset, Rules, read_rules
from stammtisch.cli.progress import progress_bar

DEFAULT_DEALS, DEFAULT_MATCHES = 500, 100


def arena(
    game: GameName,
    challenger: Annotated[str, typer.Argument(help="The bot to measure: expert, or your own module:Name")],
    rival: Annotated[str, typer.Argument(help="The bot on the other sides, such as ismcts:10000")],
    players: Players = None,
    preset: Preset = None,
    rules: Rules = None,
    deals: Annotated[int | None, typer.Option(min=1, help="Decks, each played once from every side")] = None,
    matches: Annotated[
        int | None, typer.Option(min=1, help="Whole matches, each played from every side")
    ] = None,
    partner: Annotated[str | None, typer.Option(metavar="BOT", help="The challenger's partner")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes [default: one for each core]")] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster, such as tcp://HOST:8786")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON")] = False,
) -> None:
    """Measure one bot against another, on the same cards from every side."""
    from concurrent.futures import BrokenExecutor

    from stammtisch.lab.arena import BotFailure, Contest, run_contest
    from stammtisch.lab.extras import MissingExtra

    if deals and matches:
        fail("give --deals or --matches, not both")
    if workers and cluster is not None:
        fail("give --workers or --cluster, not both: a cluster brings its own workers")
    try:
        kind, options = read_rules(game, players, preset, rules)
        whole = bool(matches) or (not deals and kind.contest == "match")
        rounds = deals or matches or (DEFAULT_MATCHES if whole else DEFAULT_DEALS)
        contest = Contest(kind(**options), challenger, rival, rounds, whole, seed, partner)
        with progress_bar("Playing", rounds) as update:
            if cluster is None:
                outcome = run_contest(contest, workers, lambda done: update(advance=done))
            else:
                from stammtisch.lab.arena.cluster import run_on_cluster

                logging.getLogger("distributed").setLevel(logging.CRITICAL)  # its tracebacks repeat our error
                outcome = run_on_cluster(contest, cluster, lambda done: update(advance=done))
    except BotFailure as failure:
        fail(failure.report())
    except BrokenExecutor:
        fail("a worker process has died. With --workers 1 you see whether a bot is the cause")
    except (ValueError, MissingExtra) as error:
        fail(error)
    typer.echo(json.dumps(outcome.to_dict(), indent=2) if as_json else outcome)
