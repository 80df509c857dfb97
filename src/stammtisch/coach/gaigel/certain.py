"""What is certain of a Gaigel move, from the seat's view."""

from collections.abc import Iterator

from stammtisch.coach.phrase import because
from stammtisch.coach.trick import Trick
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.gaigel.cards import AUGEN, PACK
from stammtisch.games.gaigel.legal import unmelded_pairs
from stammtisch.games.gaigel.state import GOAL
from stammtisch.locale import Phrase

FAT = 10  # Augen of a card that is worth giving to a partner


def facts(view: View, move: str) -> Iterator[Phrase]:
    seen = view.to_dict()
    return _for_card(view, seen, move) if move in PACK.cards else _for_call(view, seen, move)


def augen_of(card: str) -> int:
    return int(AUGEN[PACK.numbers[card]])


def sevens_in(seen: Json) -> int:
    return sum(card[1] == "7" for card in seen["hand"])


def pairs_of(view: View) -> list[str]:
    """A suit for each pair that the seat has yet to meld."""
    return [card[0] for card in PACK.as_held(unmelded_pairs(view.state, view.viewer), view.state.trump)]


def _would_be_out(seen: Json, more: int) -> bool:
    side = seen["seat"] % seen["sides"]
    plays_for_sevens = seen["declarer"] is not None and seen["declarer"] % seen["sides"] == side
    return not plays_for_sevens and seen["augen"][side] + more >= GOAL


def _for_call(view: View, seen: Json, move: str) -> Iterator[Phrase]:
    kind, _, detail = move.partition(":")
    if kind == "aus" and _would_be_out(seen, 0):
        yield because("gaigel.aus", augen=seen["augen"][view.viewer % seen["sides"]])
    elif kind == "meld":
        augen = pairs_of(view).count(detail) * (40 if detail == seen["trump"] else 20)
        yield because("gaigel.meld_out" if _would_be_out(seen, augen) else "gaigel.meld", augen=augen)
    elif kind in ("rob", "reserve"):
        yield because(f"gaigel.{kind}", card=seen["turn_up"])
    elif move in ("siebener", "open:dissle") and sevens_in(seen) > 1:
        yield because("gaigel.sevens", count=sevens_in(seen))
    elif move == "open:hoeher":
        yield because("gaigel.keep_ass" if any(card[1] == "A" for card in seen["hand"]) else "gaigel.no_ass")
    elif move in ("open:alte", "open:elfen"):
        yield because(f"gaigel.{detail}")


def _for_card(view: View, seen: Json, card: str) -> Iterator[Phrase]:
    hand, trump = seen["hand"], seen["trump"]
    if seen["declarer"] == view.seat:  # who must not win a trick, so the usual reasons would mislead
        if card[1] != "7" and sevens_in(seen):
            yield because("gaigel.keep_sevens")
        return
    if seen["last_trick"]:
        yield from _in_later_trick(Trick(view.game, seen), seen, card)
    else:
        yield from _in_first_trick(view, seen, card)
    for suit in pairs_of(view):
        if card not in (suit + "K", suit + "O"):
            yield because("gaigel.keep_pair", suit=suit)
    if card[0] != trump and any(other[0] == trump for other in hand):
        yield because("keep_trumps")


def _in_first_trick(view: View, seen: Json, card: str) -> Iterator[Phrase]:
    opening, behind_partner = seen["opening"], seen["forehand"] in view.game.partners(view.viewer)
    if not seen["trick"]:
        if opening in ("alte", "elfen"):
            yield because("lead_unbeatable" if seen["hand"].count(card) == 2 else f"gaigel.{opening}")
    elif opening == "elfen" and behind_partner and augen_of(card) >= FAT:
        yield because("gaigel.feed", augen=augen_of(card))


def _in_later_trick(trick: Trick, seen: Json, card: str) -> Iterator[Phrase]:
    augen = sum(map(augen_of, [*trick.cards, card]))
    if trick.secures(card):
        if _would_be_out(seen, augen):
            yield because("gaigel.trick_out")
        if not trick.takes(card) and augen_of(card) >= FAT:
            yield because("gaigel.feed", augen=augen_of(card))
        elif trick.takes(card) and trick.cards and augen >= FAT:
            yield because("gaigel.secures", augen=augen)
    elif not trick.cards and not seen["stock_open"] and card[0] == seen["trump"]:
        yield because("gaigel.draw_trumps")
    yield from trick.facts(card)
