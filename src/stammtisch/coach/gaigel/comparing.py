"""How two Gaigel moves differ in the sampled deals."""

import math
from collections.abc import Iterator

from stammtisch.coach.evidence import Case, Course
from stammtisch.coach.gaigel.certain import FAT, augen_of, pairs_of, sevens_in
from stammtisch.coach.phrase import CLEARLY, because
from stammtisch.games.gaigel.cards import PACK
from stammtisch.games.gaigel.state import GOAL
from stammtisch.locale import Phrase

LIKELY, DOUBTFUL, HOPELESS = 6, 5, 2
MORE_AUGEN = 2
FOR_THE_TRICK = {"open:alte", "open:elfen", "open:hoeher"}
SAFE = ("gaigel.feed", "gaigel.secures", "top_trump", "lead_unbeatable", "gaigel.elfen")


def _is_plain_card(case: Case, move: str) -> bool:
    """Who plays for sevens must not win a trick, which turns the usual reasons around."""
    return move in PACK.cards and case.seen["declarer"] != case.seen["seat"]


def merits(case: Case) -> Iterator[Phrase]:
    if _is_plain_card(case, case.move):
        yield from case.known("gaigel.trick_out")
        if staked := stake(case):
            yield staked
            return
        if case.rival in PACK.cards:
            yield from _card_over_card(case)
    elif {case.move, case.rival} <= FOR_THE_TRICK and case.own.takes >= case.other.takes + CLEARLY:
        yield case.trick_chances()
    yield from case.facts
    if more := max(_more_augen(case), 0):
        yield because("gaigel.more_augen", augen=more)


def stake(case: Case) -> Phrase | None:
    card, rival = case.move, case.rival
    if not _is_plain_card(case, card) or (augen := augen_of(card)) < FAT:
        return None
    for certain in case.known(*SAFE):
        return certain
    own = case.own
    if own.takes >= DOUBTFUL:
        by_partner = own.often(own.is_ours & (own.takers != own.view.viewer))
        if 2 * by_partner > own.takes and by_partner >= DOUBTFUL:
            return because("gaigel.feed_likely", often=by_partner, augen=augen)
        return because("gaigel.bring_home", often=own.takes, augen=augen)
    if own.takes > HOPELESS:
        return because("gaigel.gamble", often=own.takes, augen=augen)
    if _breaks_pair(case, rival):
        return because("gaigel.sacrifice_for_pair", augen=augen, suit=rival[0])
    if rival in PACK.cards and (rival[0] == case.seen["trump"] or augen_of(rival) >= FAT):
        return because("gaigel.sacrifice", augen=augen, card=rival)
    if own.takes:
        return because("gaigel.gamble", often=own.takes, augen=augen)
    return because("gaigel.last_resort", augen=augen)


def _breaks_pair(case: Case, card: str) -> bool:
    is_single = card in PACK.cards and case.seen["hand"].count(card) == 1
    return is_single and card[1] in "KO" and card[0] in pairs_of(case.evidence.view)


def _card_over_card(case: Case) -> Iterator[Phrase]:
    card, rival, trump = case.move, case.rival, case.seen["trump"]
    if _breaks_pair(case, rival) and card[0] != rival[0]:
        yield because("gaigel.keep_pair", suit=rival[0])
    takes, augen = case.own.takes, augen_of(card)
    if takes >= case.other.takes + CLEARLY:
        yield case.trick_chances()
    if rival[0] == trump != card[0]:
        yield because("keep_trumps")
    if _melds(case.own) >= _melds(case.other) + CLEARLY:
        yield because("gaigel.meld_later", often=_melds(case.own), often_else=_melds(case.other), card=rival)
    if augen < augen_of(rival) and takes <= DOUBTFUL:
        yield because("gaigel.save" if augen else "gaigel.save_all", often=10 - takes, augen=augen)
    if augen > augen_of(rival) and takes >= LIKELY:
        yield because("gaigel.add", often=takes, augen=augen)
    if augen < augen_of(rival) and (augen_of(rival) >= FAT or rival[0] == card[0]):
        yield because("keep_card", card=rival)
    if rival[1] in "KO" and card[1] not in "KO" and case.seen["stock_open"]:
        yield because("gaigel.keep_half", card=rival)


def _melds(course: Course) -> int:
    """How often the seat melds later in the deal."""
    seat = course.view.viewer
    return course.often(course.ends["meld_augen"][:, seat] != course.worlds["meld_augen"][:, seat])


def _more_augen(case: Case) -> int:
    """That the side ends with after the move, unless noise could explain them."""
    own = case.own
    gains = own.ends["augen"][:, own.side] - case.other.ends["augen"][:, own.side]
    mean = own.mean(gains)
    error = math.sqrt(own.mean((gains - mean) ** 2) / len(gains))
    return round(mean) if abs(mean) >= max(MORE_AUGEN, 3 * error) else 0


def drawbacks(case: Case) -> Iterator[Phrase]:
    move, better, seen = case.move, case.rival, case.seen
    augen = seen["augen"][seen["seat"] % seen["sides"]]
    if "aus" in (move, better) and case.evidence.is_known("augen"):
        yield because("gaigel.too_early" if augen < GOAL else "gaigel.could_go_out", augen=augen)
    if move == "aus":
        yield because("gaigel.needs_101")
    if move == "open:dissle":
        yield because("gaigel.few_sevens", count=sevens_in(seen))
    if _is_plain_card(case, move):
        yield from _card_drawbacks(case)
    if better.startswith("meld:") and move in PACK.cards:
        yield because("gaigel.no_meld", suit=better[-1])
    if better == "rob" and case.evidence.is_known("turn_up"):
        yield because("gaigel.no_rob", card=seen["turn_up"])
    if case.own.takes + CLEARLY <= case.other.takes and seen["declarer"] != seen["seat"]:
        yield case.trick_chances()
    if fewer := max(-_more_augen(case), 0):
        yield because("gaigel.fewer_augen", augen=fewer)


def _card_drawbacks(case: Case) -> Iterator[Phrase]:
    card, better, takes, augen = case.move, case.rival, case.own.takes, augen_of(case.move)
    if augen >= FAT and takes <= LIKELY:
        yield because("gaigel.loses_augen", often=10 - takes, augen=augen)
    if _breaks_pair(case, card) and not _breaks_pair(case, better):
        yield because("gaigel.breaks_pair", suit=card[0])
    if better in PACK.cards and takes + CLEARLY > case.other.takes:
        if card[0] == case.seen["trump"] != better[0]:
            yield because("spends_trump")
        if augen < augen_of(better) and takes >= DOUBTFUL:
            yield because("gaigel.too_little", often=takes, augen=augen_of(better) - augen)
        if card[1] in "KO" and better[1] not in "KO" and case.seen["stock_open"]:
            yield because("gaigel.spends_half")
        if augen > augen_of(better) and takes <= LIKELY:
            yield because("gaigel.gives_more", often=10 - takes, augen=augen - augen_of(better))
