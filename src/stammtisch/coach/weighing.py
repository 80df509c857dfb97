"""What the coach asks the search. All of it goes by one seat's view alone, unless it says otherwise."""

import math
import statistics
from collections.abc import Iterable, Sequence

from stammtisch.bots.hooks import WAITING
from stammtisch.bots.master import Master, preference
from stammtisch.bots.playing import sensible_for
from stammtisch.bots.search import NEAR, Estimate, Search, number_of
from stammtisch.core import kernel
from stammtisch.core.checks import whole_number
from stammtisch.core.layout import NOBODY
from stammtisch.core.view import View

# Evaluations of the network for one decision. With fewer players, each has more decisions in a deal.
BUDGET_PER_PLAYER = 2500
MAX_BUDGET = 10**8
TO_THE_END = 1000  # as a horizon

# Fixed seeds, so that a review agrees with the hint, and with itself.
FIRST_LOOK, SECOND_LOOK, THIRD_LOOK = range(3)


def budget_for(view: View, budget: int | None) -> int:
    if budget is None:
        return BUDGET_PER_PLAYER * view.game.players
    return whole_number("budget", budget, 1, MAX_BUDGET)


def claim(view: View) -> str | None:
    """The move that wins for certain now, if there is one."""
    move = kernel.claim_for(view.states, view.viewer)
    return None if move == NOBODY else view.game.moves[move]


def frowned_at(view: View) -> list[str]:
    """The legal moves that the bots' common sense rules out."""
    legal = kernel.legal_for(view.states, view.viewer)
    moves = view.game.book.spell(legal & ~sensible_for(view.states, view.viewer, legal))
    return [move for move in moves if move != claim(view)]


def ranked(pasts: Sequence[View], budget: int) -> list[Estimate]:
    """All that the seat can do, the best first. Out of turn that includes waiting."""
    view, master = pasts[0], Master(FIRST_LOOK, budget * min(len(pasts), 3) // len(pasts))
    if view.seat == view.turn:
        found = list(map(master.weigh, pasts))
    else:
        found = [_search(past, master.priors(past), FIRST_LOOK, NEAR).go_on(master.budget) for past in pasts]
    winning, last = claim(view), frowned_at(view)
    return sorted(
        _pooled(found) if found[1:] else found[0],
        key=lambda one: (one.move == winning, one.move not in last, preference(one)),
        reverse=True,
    )


def _pooled(found: Sequence[Sequence[Estimate]]) -> list[Estimate]:
    """One estimate a move from several pasts. Its errors include how much the pasts differ."""
    pasts, favourite = [{one.move: one for one in estimates} for estimates in found], found[0][0].move
    pooled = []
    for move in pasts[0]:
        gains = [past[move].gain - past[favourite].gain for past in pasts]
        chances, priors = [past[move].chance for past in pasts], [past[move].prior for past in pasts]
        chance, gain, prior = map(statistics.fmean, (chances, gains, priors))
        pooled.append(Estimate(move, chance, gain, _error(gains), prior, _error(chances)))
    return pooled


def _error(values: Sequence[float]) -> float:
    return statistics.stdev(values) / math.sqrt(len(values))


def compare(view: View, best: str, other: str, budget: int) -> list[Estimate]:
    """Two moves in fresh worlds, as the best of many noisy estimates looks better than it is."""
    return search_of(view, (best, other), SECOND_LOOK, NEAR).go_on(budget)


def chance(view: View, budget: int) -> float:
    """The winning chance of the seat's side, if everyone plays well from here."""
    return _search(view, {WAITING: 1}, FIRST_LOOK, NEAR).go_on(1 if view.turn is None else budget)[0].chance


def search_of(view: View, moves: Iterable[str], seed: int, horizon: int) -> Search:
    """Of these moves, in this order. Short playouts have small errors, which let a loss stand out."""
    return _search(view, {number_of(view.game, move): 0 for move in moves}, seed, horizon)


def _search(view: View, priors: dict[int, float], seed: int, horizon: int) -> Search:
    master = Master(seed)
    return Search(master.network(view), view, priors, master.seed_for(view), horizon)
