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
            yield words.about("terminal.gilten.row", seat, cards=words.cards(row))
    for name, cards in seen["mine"].items():
        if cards and seen["figures"][name]["state"] == "open":
            yield words.say("terminal.gilten.yours", figure=name, cards=words.cards(cards))
    if seen["showdown"] and not seen["bet"]:
        yield words.say("gilten.prompt.show_or_bet" if seen["showdown"]["betting"] else "gilten.prompt.show")


def label(words: Words, move: str, seen: Json) -> tuple[str, str]:
    """The name of a move other than a card, and a hint at what it does."""
    kind, _, figure = move.partition(":")
    value, bet = _value(words, _value_after(move, seen)), seen["bet"]
    if figure and not (bet and bet["figure"] == figure):
        return words.say("terminal.gilten.bet", figure=figure), words.say(
            "gilten.control.raise.hint", value=value
        )
    control = "raise" if figure else "done" if kind == "pass" and not bet else kind
    return words.say(f"gilten.control.{control}"), words.say(f"gilten.control.{control}.hint", value=value)


def warning(words: Words, move: str, seen: Json) -> str | None:
    if move == "concede":
        return words.say("gilten.warning.concede.text")
    if move == "gut" and move in seen["legal"] and seen["gut_loses_match"]:
        return words.say("gilten.warning.gut.text")
    if move in seen["legal"] and move.startswith(("bet:", "hold")) and _value_after(move, seen) >= SPIEL_AUS:
        return words.say("gilten.warning.text", figure=move.partition(":")[2] or seen["bet"]["figure"])
    return None


def details(words: Words, event: Json) -> Json:
    return {"value": _value(words, event["value"])} if "value" in event else {}


def ending(words: Words, event: Json) -> Iterator[str]:
    yield words.say("table.deal_over") + ":"
    yield from words.hands(event["hands"])


def _value_after(move: str, seen: Json) -> int:
    """What the figure in question is worth if the move stands."""
    figure = move.partition(":")[2]
    if seen["bet"]:
        return int(seen["bet"]["value"] + (1 if figure else -1 if move == "gut" else 0))
    return seen["figures"][figure]["value"] + 1 if figure else 0


def _value(words: Words, value: int) -> str:
    return words.say("gilten.table.spiel_aus") if value >= SPIEL_AUS else str(value)
