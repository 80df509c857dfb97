"""`stammtisch backup FILE`"""

from pathlib import Path
from typing import Annotated

import typer

from stammtisch.cli.common import Data, fail


def backup(file: Annotated[Path, typer.Argument(help="The file to write")], data: Data = None) -> None:
    """Copy all tables and matches to a file, also while people are playing."""
    from stammtisch.store.database import DataError, back_up, data_folder

    try:
        back_up(data_folder(data), file.expanduser())
    except DataError as error:
        fail(error)
    typer.echo(f"Wrote {file}")
