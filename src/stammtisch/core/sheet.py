"""The score of a match, for deals played here or with real cards."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, fields
from typing import Any, Self

from stammtisch.locale import Phrase

Json = dict[str, Any]


@dataclass(frozen=True)
class Result:
    """How a deal ended. Each game adds its own fields."""

    def to_dict(self) -> Json:
        return {field.name: _plain(getattr(self, field.name)) for field in fields(self)}


def _plain(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        return value._asdict()
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


class Sheet(ABC):
    def __init__(self, sides: int) -> None:
        self.sides = sides
        self.results: list[Any] = []
        self.winner: int | None = None

    def add(self, result: Any) -> None:
        """Write down the result of the next deal."""
        if self.winner is not None:
            raise ValueError("the match is over, so the sheet takes no more results")
        self.enter(result)
        self.results.append(result)

    def take_back(self) -> None:
        """Rub out the latest result."""
        self.erase(self.results.pop())
        self.winner = None

    def copy(self) -> Self:
        """An independent sheet. The two share the members of their lists, which are never altered."""
        twin = copy(self)
        vars(twin).update(
            {name: value.copy() for name, value in vars(self).items() if isinstance(value, list)}
        )
        return twin

    @abstractmethod
    def enter(self, result: Any) -> None:
        """Check a result, then score it."""

    @abstractmethod
    def erase(self, result: Any) -> None:
        """Undo `enter` for the result that has just left `results`."""

    @abstractmethod
    def to_dict(self) -> Json:
        """The sheet as plain JSON data."""

    @abstractmethod
    def account(self) -> Iterator[Phrase]:
        """What the latest result has put on the sheet and why, and how the match stands by it."""

    def next_setup(self) -> Json:
        """What the next deal must know of the score."""
        return {}
