"""What several commands share."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

Data = Annotated[
    Path | None,
    typer.Option(
        metavar="FOLDER", envvar="STAMMTISCH_DATA", help="Where games are kept [default: your data folder]"
    ),
]


def fail(message: object) -> NoReturn:
    """Ends the command with a message in place of a traceback."""
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(1)
