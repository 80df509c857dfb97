"""What people enter after a deal, and what a game's module provides to score it."""

from typing import Any, Protocol

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from stammtisch.core.errors import CodedError
from stammtisch.core.sheet import Json, Result


class BadEntry(CodedError):
    """The slate cannot take this. Nothing has changed."""

    topic = "slate.error"


class Entry(BaseModel):
    """One deal, by side: how it ended for that side, and what the side counted."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)

    ways: list[str | None]
    points: list[NonNegativeInt]


class Scorer(Protocol):
    STYLES: dict[str, tuple[Json, tuple[str, ...]]]  # by kind of sheet: its options, and those to ask for
    WAYS: tuple[str, ...]

    def question(self, game: Any, sheet: Any) -> Json:
        """What to ask after the next deal: `ask`, and the `ways` on offer."""

    def result_of(self, game: Any, sheet: Any, entry: Entry) -> Result:
        """The engine's result for an entry. Raises BadEntry."""

    def check_new(self, entry: Entry) -> None:
        """Refuse what a sheet could take but no deal gives. Stored entries are not checked again."""
