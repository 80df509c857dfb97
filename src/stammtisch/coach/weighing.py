"""What the coach asks the search. All of it goes by one seat's view alone."""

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

# Fixed seeds, so that a review agrees with the hint, and with itself.
_FIRST_LOOK, _SECOND_LOOK = 0, 1


def budget_for(view: View, budget: int | None) -> int:
    if budget is None:
        return BUDGET_PER_PLAYER * view.game.players
    return whole_number("budget", budget, 1, MAX_BUDGET)


def claim(view: View) -> str | None:
    """The move that wins for certain now, if there is one."""
    move = kernel.claim_for(view.states, view.viewer)
    return None if move == NOBODY else view.game.moves[move]


def ranked(view: View, budget: int) -> list[Estimate]:
    """All that the seat can do, the best first. Out of turn that includes waiting."""
    master = Master(_FIRST_LOOK, budget)
    if view.seat == view.turn:
        estimates = master.weigh(view)
    else:
        estimates = _weigh(view, master.priors(view), budget, _FIRST_LOOK)
    winning, game = claim(view), view.game
    legal_set = kernel.legal_for(view.states, view.viewer)
    frowned_at = game.book.spell(legal_set & ~sensible_for(view.states, view.viewer, legal_set))
    return sorted(
        estimates,
        key=lambda one: (one.move == winning, one.move not in frowned_at, preference(one)),
        reverse=True,
    )


def compare(view: View, best: str, other: str, budget: int) -> list[Estimate]:
    """Two moves in fresh worlds, as the best of many noisy estimates looks better than it is."""
    return _weigh(view, {number_of(view.game, best): 1, number_of(view.game, other): 0}, budget, _SECOND_LOOK)


def chance(view: View, budget: int) -> float:
    """The winning chance of the seat's side, if everyone plays well from here."""
    return _weigh(view, {WAITING: 1}, 1 if view.turn is None else budget, _FIRST_LOOK)[0].chance


def _weigh(view: View, priors: dict[int, float], budget: int, seed: int) -> list[Estimate]:
    """With short playouts, whose small errors let a loss stand out."""
    master = Master(seed)
    return Search(master.network(view), view, priors, master.seed_for(view), NEAR).go_on(budget)
