"""Reading a record's file, and the language in which to tell of it."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stammtisch.cli.common import fail
from stammtisch.locale import LANGUAGES

if TYPE_CHECKING:
    from stammtisch.core.deal import Deal
    from stammtisch.core.match import Match


def _language(typed: str) -> str:
    if typed.strip().lower() not in LANGUAGES:
        raise typer.BadParameter(f"language must be one of {', '.join(LANGUAGES)}, not {typed!r}")
    return typed.strip().lower()


Language = Annotated[str, typer.Option(metavar="en|de", callback=_language, help="English or German")]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="The record of a deal or match")]


def read_record(file: Path) -> "Deal | Match":
    from stammtisch import InvalidRecord, load

    try:
        return load(file)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")
    except InvalidRecord as error:
        fail(f"{file}: {error}")
