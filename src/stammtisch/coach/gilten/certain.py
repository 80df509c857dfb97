"""What is certain of a Gilten move, from the seat's view."""

from collections.abc import Iterator

from stammtisch.coach.phrase import because
from stammtisch.coach.trick import Trick
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.gilten.cards import PACK
from stammtisch.games.gilten.state import SPIEL_AUS
from stammtisch.locale import Phrase


def facts(view: View, move: str) -> Iterator[Phrase]:
    seen = view.to_dict()
    if move in PACK.cards:
        return _for_laying(seen, move) if seen["showdown"] else _for_card(view, seen, move)
    return _for_call(seen, move)


def _for_call(seen: Json, move: str) -> Iterator[Phrase]:
    bet = seen["bet"]
    if move == "pass":
        yield because("gilten.ask_partner" if bet else "gilten.show_no_more")
    elif move == "concede":
        if (value := seen["figures"]["spiel"]["value"]) < SPIEL_AUS:
            yield because("gilten.concede", value=value)
    elif move == "gut":
        if "hold" not in seen["legal"]:
            yield because("gilten.no_figure", figure=bet["figure"])
    elif seen["gut_loses_match"]:
        yield because("gilten.gut_loses_match")


def _for_card(view: View, seen: Json, card: str) -> Iterator[Phrase]:
    trick, hand = Trick(view.game, seen, out_of_play=[seen["turn_up"]]), seen["hand"]
    if trick.secures(card) and sum(seen["tricks"][view.viewer % 2 :: 2]) == 2:
        yield because("gilten.third_trick")
    if not trick.cards and card[0] == seen["trump"] and not trick.secures(card):
        yield because("gilten.draw_trumps")
    yield from trick.facts(card)
    if card[0] != seen["trump"] and any(other[0] == seen["trump"] for other in hand):
        yield because("keep_trumps")


def _for_laying(seen: Json, card: str) -> Iterator[Phrase]:
    for figure, cards in seen["mine"].items():
        if card in cards and seen["figures"][figure]["state"] == "open":
            yield because("gilten.show", figure=figure)
