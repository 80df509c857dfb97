"""`stammtisch replay FILE`"""

from typing import Annotated

import typer

from stammtisch.cli.common import fail
from stammtisch.cli.records import Language, RecordFile, read_record


def replay(
    file: RecordFile,
    deal: Annotated[int | None, typer.Option(help="Counted from 1 [default: every deal]")] = None,
    language: Language = "en",
) -> None:
    """Print a record move by move, with all cards face up."""
    from stammtisch.cli.terminal.retelling import retell

    try:
        typer.echo("\n".join(retell(read_record(file), language, deal)))
    except ValueError as error:
        fail(error)
