"""How a table says no."""

from stammtisch.core.errors import CodedError


class Refusal(CodedError):
    """A request that changed nothing."""

    topic = "error"


class StorageFailure(Refusal):
    """The journal cannot be read or written."""
