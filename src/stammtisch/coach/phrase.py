"""The coach's reasons, in no language yet."""

from typing import Any

from stammtisch.locale import Phrase

CLEARLY = 2  # tenths by which two frequencies must differ to be worth a word


def because(name: str, /, **arguments: Any) -> Phrase:
    return Phrase(f"reason.{name}", arguments)


def tenths(share: float) -> int:
    return round(10 * share)
