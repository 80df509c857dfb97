"""Gilten in the terminal. `seen` is a view as `to_dict` gives it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from stammtisch.core.sheet import Json
from stammtisch.games.gilten.state import SPIEL_AUS

if TYPE_CHECKING:
    from stammtisch.cli.terminal.words import Words


def status(words: Words, seen: Json) -> Iterator[str]:
    tricks = [sum(seen["tricks"][side::2]) for side in range(2)]
    yield words.say(
        "terminal.gilten.score", sides=words.by_side(seen["score"]), target=seen["options"]["target"]
    )
    yield words.say("terminal.gilten.tricks", sides=words.by_side(tricks))
    yield ", ".join(
        f"{words.say(f'figure.{name}')}: {_value(words, figure['value'])}"
        if figure["state"] == "open"
        else words.say("terminal.gilten.decided", figure=name)
        for name, figure in seen["figures"].items()
    )
    for seat, row in enumerate(seen["rows"]):
        if row:
            yield words.say("terminal.gilten.row", seat=seat, cards=words.cards(row))
    for name, cards in seen["mine"].items():
        if cards and seen["figures"][name]["state"] == "open":
            yield words.say("terminal.gilten.yours", figure=name, cards=words.cards(cards))


def details(words: Words, event: Json) -> Json:
    return {"value": _value(words, event["value"])} if "value" in event else {}


def _value(words: Words, value: int) -> str:
    return words.say("gilten.table.spiel_aus") if value >= SPIEL_AUS else str(value)
