"""House rules: declared on a game's class, checked by name."""

import reprlib
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

import numpy as np

from stammtisch.core.checks import whole_number

Value = TypeVar("Value", bound=int | str)


class Option(Generic[Value]):
    """One option of a game. Read from a game, it gives that game's value.

    A record names an option that was `added` after the format only if its value is not the default.
    So every reader of the format opens the deals whose rules it knows.
    """

    def __init__(self, values: Sequence[Value], default: Value | None = None, *, added: bool = False) -> None:
        self.values = values
        self.added = added
        self.default = values[0] if default is None else default

    def __set_name__(self, owner: Any, name: str) -> None:
        self.name = name
        owner.OPTIONS = {**owner.OPTIONS, name: self}

    def __get__(self, game: Any, owner: Any = None) -> Value:
        return self  # type: ignore[return-value]  # a game's own value hides its class's option

    def check(self, value: object) -> Any:
        if isinstance(self.values, range):
            return whole_number(self.name, value, self.values[0], self.values[-1])
        plain = value.item() if isinstance(value, np.generic) else value
        plain = plain.strip().lower() if isinstance(plain, str) else plain
        if type(plain) is type(self.default) and plain in self.values:
            return plain
        allowed = ", ".join(map(repr, sorted(self.values)))
        raise ValueError(f"{self.name} must be one of {allowed}, not {reprlib.repr(value)}")

    def parse(self, typed: str) -> Any:
        """The value for text as typed on a command line or in an address."""
        word = typed.strip().lower()
        return self.check(next((value for value in self.values if str(value).lower() == word), typed))
