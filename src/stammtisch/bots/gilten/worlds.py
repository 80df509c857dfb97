"""Gilten deals as search and training play them out: how they begin, and what they are worth."""

import math

from stammtisch.bots import hooks
from stammtisch.core.dice import Dice, below
from stammtisch.core.kernel import implements
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gilten.knowledge import give_hand
from stammtisch.games.gilten.rules import turn_up_and_begin
from stammtisch.games.gilten.state import LAYOUT


@implements(hooks.payoff, LAYOUT)
def payoff(s: State, side: int) -> float:
    """The chance of winning the match from this score: a random walk, fitted to matches between bots."""
    if s.winner != NOBODY:
        return 1.0 if s.winner == side else 0.0
    own, other = s.target - s.score[side], s.target - s.score[1 - side]
    steepness = 0.85 if own + other == 3 else 1.4  # one deal usually settles 1 against 2
    return 1.0 / (1.0 + math.exp(steepness * (own - other) / math.sqrt(own + other + 2.5)))


@implements(hooks.bonus, LAYOUT)
def bonus(s: State, side: int) -> float:
    return 0.0


@implements(hooks.vary, LAYOUT)
def vary(s: State, dice: Dice) -> None:
    """Any score, but more often a close one, as in real matches."""
    s.dealer = below(dice, s.players)
    s.score[0], s.score[1] = below(dice, s.target), below(dice, s.target)
    if below(dice, 2):
        s.score[1] = max(0, min(s.target - 1, s.score[0] + below(dice, 7) - 3))


@implements(hooks.rewind, LAYOUT)
def rewind(s: State, blank: State) -> bool:
    blank.dealer, blank.score[0], blank.score[1] = s.dealer, s.score[0], s.score[1]
    for number in range(s.awards):
        blank.score[s.award_side[number]] -= s.award_points[number]
    for seat in range(s.players):
        give_hand(blank, seat, s.hand[seat] | s.row[seat])
    turn_up_and_begin(blank, s.turn_up)
    return True


@implements(hooks.leads_to_a_draw, LAYOUT)
def leads_to_a_draw(s: State, move: int) -> bool:
    return False


@implements(hooks.shuffle_stock, LAYOUT)
def shuffle_stock(s: State, dice: Dice) -> None:
    """Gilten has no stock."""


@implements(hooks.even_out_draws, LAYOUT)
def even_out_draws(s: State) -> None:
    """Gilten has no stock."""


@implements(hooks.kinds_held, LAYOUT)
def kinds_held(s: State, seat: int) -> int:
    return int(s.hand[seat])
