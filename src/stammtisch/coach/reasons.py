"""Why one move rather than another: a fact that holds for the one and not for the other."""

from collections.abc import Iterator, Sequence

from stammtisch.bots.search import WAIT
from stammtisch.coach.evidence import Case, Evidence
from stammtisch.coach.lore import lore_of
from stammtisch.coach.phrase import because
from stammtisch.core.view import View
from stammtisch.locale import Phrase


def facts(view: View, move: str) -> Iterator[Phrase]:
    """What is certain of a move and speaks for it, the most telling first."""
    if move == WAIT:
        answers = set(view.legal_moves()) & set(view.game.answers)
        yield because("partner_answers" if answers else "wait")
        return
    if move in view.game.cards and set(view.legal_moves()) <= {move, *view.game.grave_moves}:
        yield because("only_card")
    yield from lore_of(view.game).facts(view, move)


def case_of(evidence: Evidence, move: str, rival: str) -> Case:
    first, *others = (list(facts(past, move)) for past in evidence.pasts)
    return Case(evidence, move, rival, [fact for fact in first if all(fact in other for other in others)])


def merit(evidence: Evidence, move: str, rivals: Sequence[str], is_level: bool) -> Phrase:
    """Against the first rival from which anything tells the move apart."""
    lore = lore_of(evidence.view.game)
    if not rivals:
        return next(facts(evidence.view, move), because("only_move"))
    for rival in rivals:
        rivals_case = case_of(evidence, rival, move)
        for reason in lore.merits(case_of(evidence, move, rival)):
            if reason not in lore.merits(rivals_case):
                return reason
    # A precious card is never staked without a word, even where its rival would be staked alike.
    return lore.stake(case_of(evidence, move, rivals[0])) or because("level" if is_level else "promising")


def drawback(evidence: Evidence, move: str, better: str) -> Phrase:
    reasons = lore_of(evidence.view.game).drawbacks(case_of(evidence, move, better))
    return next(reasons, because("less_promising"))
