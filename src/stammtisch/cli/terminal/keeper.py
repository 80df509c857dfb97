"""Keeps the record of a match in a file as it goes on."""

from pathlib import Path

import typer

from stammtisch.cli.terminal.words import Words
from stammtisch.core.match import Match
from stammtisch.core.record import save


class Keeper:
    def __init__(self, match: Match, words: Words, file: Path | None) -> None:
        self.match, self.words, self.file = match, words, file

    def begin(self, file: Path) -> None:
        """Keep the record in a new file from now on. Raises ValueError."""
        try:
            file = file.expanduser()
            if file != self.file and file.exists():
                raise ValueError(self.words.say("terminal.exists", file=file))
            self._write(file)
        except (OSError, RuntimeError) as error:
            raise ValueError(self._trouble(file, error)) from error
        self.file = file

    def update(self) -> None:
        """Play goes on if the disk fails, and `save` can then name another file."""
        if self.file is not None:
            try:
                self._write(self.file)
            except OSError as error:
                typer.echo(self._trouble(self.file, error))
                self.file = None

    def _write(self, file: Path) -> None:
        draft = file.with_name(f".{file.name}.part")  # an interruption leaves the last record whole
        save(self.match, draft)
        draft.replace(file)

    def _trouble(self, file: Path, error: Exception) -> str:
        return self.words.say("terminal.cannot_save", file=file, reason=getattr(error, "strerror", error))
