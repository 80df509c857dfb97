"""Words that the coach says, in no language yet."""

from typing import Any, NamedTuple

from stammtisch.locale import text


class Phrase(NamedTuple):
    """A key of the text catalog, with its arguments."""

    key: str
    arguments: dict[str, Any]

    def text(self, language: str = "en") -> str:
        return text(self.key, language, **self.arguments)

    def __str__(self) -> str:
        return self.text()


def because(name: str, /, **arguments: Any) -> Phrase:
    return Phrase(f"reason.{name}", arguments)
