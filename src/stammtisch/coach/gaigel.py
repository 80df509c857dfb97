"""The coach's words for Gaigel."""

from collections.abc import Iterator

from stammtisch.coach.phrase import because
from stammtisch.coach.trick import Trick
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.gaigel.cards import AUGEN, PACK
from stammtisch.games.gaigel.ending import GIGACKEL
from stammtisch.games.gaigel.legal import unmelded_pairs
from stammtisch.games.gaigel.result import GaigelResult
from stammtisch.games.gaigel.state import GOAL
from stammtisch.locale import Phrase

DETAILS = {"open": "opening", "meld": "suit"}
FAT = 10  # Augen of a card that is worth giving to a partner


def name(view: View, move: str) -> Phrase | None:
    return Phrase("coach.move.rob_card", {"card": view.to_dict()["turn_up"]}) if move == "rob" else None


def reasons(view: View, move: str) -> Iterator[Phrase]:
    seen = view.to_dict()
    return _for_card(view, seen, move) if move in PACK.cards else _for_call(view, seen, move)


def _augen(card: str) -> int:
    return int(AUGEN[PACK.numbers[card]])


def _sevens(seen: Json) -> int:
    return sum(card[1] == "7" for card in seen["hand"])


def _pairs(view: View) -> list[str]:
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
        augen = _pairs(view).count(detail) * (40 if detail == seen["trump"] else 20)
        yield because("gaigel.meld_out" if _would_be_out(seen, augen) else "gaigel.meld", augen=augen)
    elif kind in ("rob", "reserve"):
        yield because(f"gaigel.{kind}", card=seen["turn_up"])
    elif move in ("siebener", "open:dissle") and _sevens(seen) > 1:
        yield because("gaigel.sevens", count=_sevens(seen))
    elif move == "open:hoeher":
        yield because("gaigel.keep_ass" if any(card[1] == "A" for card in seen["hand"]) else "gaigel.no_ass")
    elif move in ("open:alte", "open:elfen"):
        yield because(f"gaigel.{detail}")


def _for_card(view: View, seen: Json, card: str) -> Iterator[Phrase]:
    hand, trump = seen["hand"], seen["trump"]
    cheapest = _augen(card) == min(_augen(move) for move in seen["legal"] if move in PACK.cards)
    if seen["declarer"] == view.seat:  # who must not win a trick, so the usual reasons would mislead
        if card[1] != "7" and _sevens(seen):
            yield because("gaigel.keep_sevens")
        return
    if seen["last_trick"]:
        yield from _in_later_trick(Trick(view.game, seen), seen, card, cheapest)
    else:
        yield from _in_first_trick(view, seen, card, cheapest)
    if card[0] == seen["owed"][view.viewer] and card[1] in "KO":
        yield because("gaigel.melded", suit=card[0])
    for suit in _pairs(view):
        if card not in (suit + "K", suit + "O"):
            yield because("gaigel.keep_pair", suit=suit)
    if _augen(card) < FAT and card[0] != trump:
        yield because("gaigel.cheap", augen=_augen(card)) if _augen(card) else because("gaigel.free")
    if card[0] != trump and any(other[0] == trump for other in hand):
        yield because("keep_trumps")


def _in_first_trick(view: View, seen: Json, card: str, cheapest: bool) -> Iterator[Phrase]:
    opening, behind_partner = seen["opening"], seen["forehand"] in view.game.partners(view.viewer)
    if not seen["trick"]:
        if opening in ("alte", "elfen"):
            yield because("lead_unbeatable" if seen["hand"].count(card) == 2 else f"gaigel.{opening}")
    elif opening == "elfen" and behind_partner:
        yield because("gaigel.feed", augen=_augen(card)) if _augen(card) >= FAT else because("partner_has_it")
    elif opening == "elfen" and cheapest:
        yield because("gaigel.lost_anyway")
    elif opening == "alte" and behind_partner and _augen(card) >= FAT:
        yield because("gaigel.feed_alte", augen=_augen(card))


def _in_later_trick(trick: Trick, seen: Json, card: str, cheapest: bool) -> Iterator[Phrase]:
    augen = sum(map(_augen, [*trick.cards, card]))
    if trick.secures(card) and _would_be_out(seen, augen):
        yield because("gaigel.trick_out")
    if trick.takes(card):
        if trick.cards and trick.secures(card) and augen >= FAT:
            yield because("gaigel.secures", augen=augen)
    elif trick.with_partner and _augen(card) >= FAT:
        yield because("gaigel.feed" if trick.secures(card) else "gaigel.feed_so_far", augen=_augen(card))
    elif not trick.with_partner and cheapest and _augen(card) < FAT:
        yield because("gaigel.let_go")
    if not trick.cards and not seen["stock_open"] and card[0] == seen["trump"] and not trick.secures(card):
        yield because("gaigel.draw_trumps")
    yield from trick.reasons(card)


def feats(result: GaigelResult, before: Json, after: Json, side: int) -> dict[str, int]:
    """Gigackel as they were chalked on the slate. The winner of a deal gives them."""
    lines = zip(before.get("lines", ()), after.get("lines", ()), strict=True)
    marked = [n for n, (old, new) in enumerate(lines) if len(new) > len(old) and new[-1]["mark"] == GIGACKEL]
    return {"gigackel_given": len(marked) * (result.winner == side), "gigackel_got": marked.count(side)}
