"""How two Gilten moves differ in the sampled deals."""

from collections.abc import Iterator

from stammtisch.coach.evidence import Case
from stammtisch.coach.phrase import CLEARLY, because
from stammtisch.games.gilten.cards import PACK
from stammtisch.games.gilten.state import FIGURES, SCORED
from stammtisch.locale import Phrase

STRONG, EVEN, WEAK = 7, 5, 3
GIVING_UP = ("gut", "concede")


def _figure(case: Case, move: str) -> str | None:
    """That the move is about."""
    if bet := case.seen["bet"]:
        return str(bet["figure"])
    return move.removeprefix("bet:") if move.startswith("bet:") else "spiel" if move == "concede" else None


def ahead(case: Case, figure: str) -> int:
    """How often the seat's side wins the figure by its cards."""
    evidence = case.evidence  # one course for all moves, so that a list gives one number
    course = evidence.after(min(evidence.moves, key=lambda move: move in GIVING_UP))
    if figure == "spiel":
        return course.often(course.ends["spiel_winner"] == course.side)
    own, others = (course.worlds[figure][:, side::2].max(1) for side in (course.side, 1 - course.side))
    return course.often(own > others)


def given_up(case: Case, bet: str) -> int:
    """How often the other side says Gut to the bet."""
    course, figure = case.evidence.answers_to(bet), bet.removeprefix("bet:")
    ends, place = course.ends, FIGURES.index(figure)
    value = case.seen["figures"][figure]["value"] + bool(case.seen["bet"])
    is_ours = (ends["fate"][:, place] == SCORED) & (ends["fate_side"][:, place] == course.side)
    return course.often(is_ours & (ends["value"][:, place] == value))


def merits(case: Case) -> Iterator[Phrase]:
    move, rival = case.move, case.rival
    yield from case.known("gilten.third_trick", "gilten.gut_loses_match", "gilten.no_figure", "gilten.show")
    if move.startswith("bet:"):
        yield _for_bet(case, move.removeprefix("bet:"))
    elif move in ("hold", "gut"):
        yield _for_answer(case, case.seen["bet"]["figure"])
    elif bet := case.seen["bet"]:
        if "gut" in case.seen["legal"]:
            yield because("gilten.partner_knows", figure=bet["figure"], often=ahead(case, bet["figure"]))
    elif rival.startswith("bet:"):
        yield from _for_waiting(case, rival.removeprefix("bet:"))
    if move in PACK.cards and not case.seen["showdown"]:
        yield from _card_over_card(case) if rival in PACK.cards else ()
        yield from filter(None, [stake(case)])
    yield from case.facts


def _for_bet(case: Case, figure: str) -> Phrase:
    lead = ahead(case, figure)
    if lead >= STRONG:
        return because("gilten.strong", figure=figure, often=lead)
    if (folds := given_up(case, case.move)) < CLEARLY:
        return because("gilten.gamble" if lead < EVEN else "gilten.strong", figure=figure, often=lead)
    kind = "bluff" if lead <= WEAK else "press"
    return because(f"gilten.{kind}", figure=figure, often=lead, often_else=folds)


def _for_answer(case: Case, figure: str) -> Phrase:
    lead, price = ahead(case, figure), case.seen["bet"]["value"] - 1
    if case.move == "gut":
        kind = "give_up"
    elif case.rival.startswith("bet:") and lead <= STRONG:
        kind = "hold_only"
    else:
        kind = "hold_ahead" if lead >= EVEN else "hold_gamble"
    return because(f"gilten.{kind}", figure=figure, often=lead, value=price)


def _for_waiting(case: Case, figure: str) -> Iterator[Phrase]:
    if (lead := ahead(case, figure)) <= EVEN:
        yield because("gilten.no_bet", figure=figure, often=lead)
    elif (folds := given_up(case, case.rival)) >= WEAK:
        yield because("gilten.bet_later", figure=figure, often=folds)
    else:
        yield because("gilten.bet_keeps", figure=figure, often=lead)


def _spiel(case: Case) -> tuple[int, int]:
    own, other = (one.often(one.ends["spiel_winner"] == one.side) for one in (case.own, case.other))
    return own, other


def _card_over_card(case: Case) -> Iterator[Phrase]:
    card, rival, seen = case.move, case.rival, case.seen
    if case.own.takes >= case.other.takes + CLEARLY:
        yield case.trick_chances()
    if (spiel := _spiel(case))[0] >= spiel[1] + CLEARLY:
        yield because("gilten.wins_spiel", often=spiel[0], often_else=spiel[1], card=case.rival)
    if card[1] == "A":
        return
    if rival[0] == seen["trump"] != card[0]:
        yield because("keep_trumps")
    if PACK.ranks.index(rival[1]) > PACK.ranks.index(card[1]) and not card[0] == seen["trump"] != rival[0]:
        yield because("keep_card", card=rival)
    for figure, cards in seen["mine"].items():
        if rival in cards and card not in cards and seen["figures"][figure]["state"] == "open":
            yield because("gilten.hide", figure=figure)


def stake(case: Case) -> Phrase | None:
    if case.move in PACK.cards and case.move[1] == "A" and not case.seen["showdown"]:
        return because("gilten.ace", often=case.own.takes)
    return None


def _boldness(move: str) -> int:
    return -1 if move in GIVING_UP else 2 if move.startswith("bet:") else int(move == "hold")


def drawbacks(case: Case) -> Iterator[Phrase]:
    move, better = case.move, case.rival
    if move in PACK.cards and not case.seen["showdown"] and better in PACK.cards:
        if (spiel := _spiel(case))[0] + CLEARLY <= spiel[1]:
            yield because("gilten.wins_spiel", often=spiel[0], often_else=spiel[1], card=case.rival)
        if case.own.takes + CLEARLY <= case.other.takes:
            yield case.trick_chances()
        if move[0] == case.seen["trump"] != better[0]:
            yield because("spends_trump")
        if PACK.ranks.index(move[1]) > PACK.ranks.index(better[1]):
            yield because("gilten.spends_higher", card=better)
    elif figure := _figure(case, move) or _figure(case, better):
        lead, is_bolder = ahead(case, figure), _boldness(move) >= max(_boldness(better), 1)
        if is_bolder and lead <= STRONG:
            yield because("gilten.too_bold", figure=figure, often=lead)
        elif not is_bolder and _boldness(move) < _boldness(better) and lead >= WEAK:
            yield because("gilten.too_timid", figure=figure, often=lead)
