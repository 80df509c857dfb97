"""The coach's words for Gilten."""

from collections.abc import Iterator

from stammtisch.bots.search import WAIT
from stammtisch.coach.phrase import because
from stammtisch.coach.trick import Trick
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.gilten.cards import PACK
from stammtisch.games.gilten.result import GiltenResult
from stammtisch.games.gilten.state import FIGURES, SPIEL_AUS
from stammtisch.locale import Phrase

DETAILS = {"bet": "figure"}
ANSWERS = {"bet": "raise_figure", "hold": "hold_figure", "gut": "gut_figure"}
HIGH, LOW = "AK", "789T"  # the top ranks of a strong and of a weak figure of two


def name(view: View, move: str) -> Phrase | None:
    seen = view.to_dict()
    if not seen["bet"]:
        return Phrase("coach.move.done", {}) if move == "pass" else None
    if answer := ANSWERS.get(move.partition(":")[0]):
        return Phrase(f"coach.move.{answer}", {"figure": seen["bet"]["figure"]})
    if move in ("pass", WAIT) and "gut" in seen["legal"]:
        return Phrase("coach.move.partner_answers", {})
    return None


def reasons(view: View, move: str) -> Iterator[Phrase]:
    seen = view.to_dict()
    if move in PACK.cards:
        return _for_laying(seen, move) if seen["showdown"] else _for_card(view, seen, move)
    return _for_call(view, seen, move)


def _trumps(seen: Json) -> int:
    return sum(card[0] == seen["trump"] for card in seen["hand"])


def _top_rank(cards: list[str]) -> str:
    return max((card[1] for card in cards), key=PACK.ranks.index)


def _for_call(view: View, seen: Json, move: str) -> Iterator[Phrase]:
    bet = seen["bet"]
    if move == "pass":
        yield because("gilten.ask_partner" if bet else "gilten.show_no_more")
    elif move == "concede":
        if (value := seen["figures"]["spiel"]["value"]) < SPIEL_AUS:
            yield because("gilten.concede", value=value)
    elif move == "gut":
        yield from _weaknesses(seen, bet["figure"])
        if not seen["gut_loses_match"]:
            yield because("gilten.gut", value=bet["value"] - 1)
    else:
        if seen["gut_loses_match"]:
            yield because("gilten.gut_loses_match")
        figure = bet["figure"] if bet else move.removeprefix("bet:")
        strengths = list(_strengths(view, seen, figure))
        yield from strengths
        if move == "hold":
            yield because("gilten.hold", value=bet["value"] - 1)
            return
        if not strengths and _is_bluff(seen, figure):
            kind = "bluff_spiel" if figure == "spiel" else "bluff" if seen["mine"][figure] else "pure_bluff"
            yield because(f"gilten.{kind}", figure=figure)
        yield because("gilten.bet", figure=figure)


def _strengths(view: View, seen: Json, figure: str) -> Iterator[Phrase]:
    partners = view.game.partners(view.viewer)
    signed = [sign["sign"] for sign in seen["signs"] if sign["seat"] in partners]
    if figure == "spiel":
        if sum(seen["tricks"][view.viewer % 2 :: 2]) == 2:
            yield because("gilten.two_tricks")
        if _trumps(seen) > 1:
            yield because("gilten.trumps", count=_trumps(seen))
        if seen["trump"] + "A" in seen["hand"]:
            yield because("gilten.trump_ace")
        if any(sign.startswith("trump") for sign in signed):
            yield because("gilten.signed_trump")
        return
    cards = seen["mine"][figure]
    if len(cards) > 2:
        yield because("gilten.long_figure", figure=figure, count=len(cards))
    elif cards and _top_rank(cards) in HIGH:
        yield because("gilten.high_figure", figure=figure, rank=_top_rank(cards))
    if figure in signed:
        yield because("gilten.signed_figure", figure=figure)


def _weaknesses(seen: Json, figure: str) -> Iterator[Phrase]:
    if figure == "spiel":
        if sum(seen["tricks"][1 - seen["seat"] % 2 :: 2]) == 2:
            yield because("gilten.they_have_two")
        if not _trumps(seen):
            yield because("gilten.no_trump")
    elif not (cards := seen["mine"][figure]):
        yield because("gilten.lacks_figure" if "hold" in seen["legal"] else "gilten.no_figure", figure=figure)
    elif len(cards) == 2 and _top_rank(cards) not in HIGH:
        yield because("gilten.small_figure", figure=figure, rank=_top_rank(cards))


def _is_bluff(seen: Json, figure: str) -> bool:
    if figure != "spiel":
        return not seen["mine"][figure] or _top_rank(seen["mine"][figure]) in LOW
    in_trick = [played["card"] for played in seen["trick"] if played["seat"] % 2 == seen["seat"] % 2]
    return not any(card[0] == seen["trump"] or card[1] in HIGH for card in [*seen["hand"], *in_trick])


def _for_card(view: View, seen: Json, card: str) -> Iterator[Phrase]:
    trick = Trick(view.game, seen, out_of_play=[seen["turn_up"]])
    if trick.secures(card) and sum(seen["tricks"][view.viewer % 2 :: 2]) == 2:
        yield because("gilten.third_trick")
    if not trick.cards and card[0] == seen["trump"] and not trick.secures(card):
        yield because("gilten.draw_trumps")
    yield from trick.reasons(card)
    if card[0] != seen["trump"] and _trumps(seen):
        yield because("keep_trumps")
    if any(trick.height(other) > trick.height(card) for other in seen["hand"]):
        yield because("gilten.keep_higher")


def _for_laying(seen: Json, card: str) -> Iterator[Phrase]:
    for figure, cards in seen["mine"].items():
        if card in cards and seen["figures"][figure]["state"] == "open":
            yield because("gilten.show", figure=figure)


def feats(result: GiltenResult, before: Json, after: Json, side: int) -> dict[str, int]:
    """How often the side scored each figure."""
    won = [award.figure for award in result.points if award.side == side]
    return {figure: won.count(figure) for figure in FIGURES}
