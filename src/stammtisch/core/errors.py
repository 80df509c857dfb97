"""Errors that name their cause as a code with arguments, so that a page can translate them."""

from functools import partial
from typing import Any, ClassVar

from stammtisch.locale import text


class CodedError(ValueError):
    topic: ClassVar[str]

    def __init__(self, code: str, /, **arguments: Any) -> None:
        self.code = code
        self.arguments = arguments
        self.key = f"{self.topic}.{code}"
        super().__init__(text(self.key, **arguments))

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.code, **self.arguments), ()


class InvalidMove(CodedError):
    """The game has no such move."""

    topic = "illegal"


class IllegalMove(CodedError):
    """A rule forbids the move now."""

    topic = "illegal"


class Refusal(CodedError):
    """A request to a server that changed nothing."""

    topic = "error"


class StorageFailure(Refusal):
    """The server's data cannot be read or written."""


class InvalidRecord(CodedError):
    """A record cannot be opened."""

    topic = "record"


class InvalidPosition(CodedError):
    """No deal could have led to it."""

    topic = "position"
