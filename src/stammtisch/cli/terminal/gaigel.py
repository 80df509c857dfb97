"""Gaigel in the terminal. `seen` is a view as `to_dict` gives it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from stammtisch.core.sheet import Json

if TYPE_CHECKING:
    from stammtisch.cli.terminal.words import Words


def status(words: Words, seen: Json) -> Iterator[str]:
    if seen["stock_open"]:
        yield words.say("terminal.gaigel.stock", count=seen["stock"], card=seen["turn_up"])
    else:
        yield words.say("gaigel.table.no_stock")
    if seen["augen"]:
        yield words.say("terminal.gaigel.augen", sides=words.by_side(seen["augen"]))
    if seen["melds"]:
        melds = (
            f"{meld['augen']} {words.say('suit.' + meld['suit'])} [{words.seat(meld['seat'])}]"
            for meld in seen["melds"]
        )
        yield words.say("terminal.gaigel.melds", melds=", ".join(melds))
    for seat, suit in enumerate(seen["owed"]):
        if suit:
            yield words.about("terminal.gaigel.owed", seat, suit=suit)
    if seen["declarer"] is not None:
        yield words.say("terminal.gaigel.declarer", name=words.seat(seen["declarer"]))
    if seen["reserved_by"] is not None and seen["stock_open"] and seen["turn_up"] != seen["trump"] + "7":
        yield words.say("terminal.gaigel.reserved", name=words.seat(seen["reserved_by"]))
    if seen["opening"] and not seen["last_trick"] and seen["trick"]:
        yield words.say(f"gaigel.opening.{seen['opening']}.follow")


def label(words: Words, move: str, seen: Json) -> tuple[str, str]:
    """The name of a move other than a card, and a hint at what it does."""
    kind, _, detail = move.partition(":")
    if kind == "open":
        return words.say(f"opening.{detail}"), words.say(f"gaigel.opening.{detail}.hint")
    name = words.say(f"gaigel.control.{kind}")
    if kind == "meld":
        return f"{name} {words.say(f'suit.{detail}')}", ""
    turn_up = {"card": seen["turn_up"] or seen["trump"] + "7"}
    return name, words.say(f"gaigel.control.{kind}.hint", **turn_up)


def warning(words: Words, move: str, seen: Json) -> str | None:
    return words.say("gaigel.warning.text") if move == "aus" else None


def details(words: Words, event: Json) -> Json:
    return {"card": event["took"]} if event["type"] == "robbed" else {}


def ending(words: Words, event: Json) -> Iterator[str]:
    result = event["result"]
    yield words.say(f"gaigel.ending.{result['reason']}")
    yield words.say("terminal.gaigel.augen", sides=words.by_side(result["augen"]))
    yield words.say("result.winner", name=words.side(result["winner"]))
