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
            yield words.say("terminal.gaigel.owed", seat=seat, suit=suit)
    if seen["declarer"] is not None:
        yield words.say("terminal.gaigel.declarer", name=words.seat(seen["declarer"]))
    if seen["reserved_by"] is not None and seen["stock_open"] and seen["turn_up"] != seen["trump"] + "7":
        yield words.say("terminal.gaigel.reserved", name=words.seat(seen["reserved_by"]))


def details(words: Words, event: Json) -> Json:
    return {"card": event["took"]} if event["type"] == "robbed" else {}
