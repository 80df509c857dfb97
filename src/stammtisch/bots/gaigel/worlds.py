"""Gaigel deals as search and training play them out: how they begin, and what they are worth."""

from stammtisch.bots import hooks
from stammtisch.core.dice import Dice, below
from stammtisch.core.kernel import implements
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_at
from stammtisch.games.gaigel.cards import HAND_SIZE, KINDS, ONE_OF_EACH, add, remove
from stammtisch.games.gaigel.ending import STROKE, mark
from stammtisch.games.gaigel.legal import stock_open
from stammtisch.games.gaigel.state import LAYOUT

# What a stroke or one Auge is worth to a bot, beside 1 for winning the deal.
STROKE_WORTH, AUGE_WORTH = 0.1, 0.002


@implements(hooks.payoff, LAYOUT)
def payoff(s: State, side: int) -> float:
    return 1.0 if side == s.winner else 0.0


@implements(hooks.bonus, LAYOUT)
def bonus(s: State, side: int) -> float:
    """The side's lead over the others' average, in marks or in Augen as the match is scored."""
    lead = 0.0
    for other in range(s.sides):
        size = mark(s, other) if s.marks_count else min(mark(s, other), STROKE)
        worth = AUGE_WORTH * s.augen[other] if s.by_points else -STROKE_WORTH * size
        lead += worth if other == side else -worth / (s.sides - 1)
    return lead


@implements(hooks.vary, LAYOUT)
def vary(s: State, dice: Dice) -> None:
    s.dealer = below(dice, s.players)


@implements(hooks.rewind, LAYOUT)
def rewind(s: State, blank: State) -> bool:
    return False  # a state does not say when each card was drawn


@implements(hooks.leads_to_a_draw, LAYOUT)
def leads_to_a_draw(s: State, move: int) -> bool:
    return bool(move < KINDS and s.trick_size == s.players - 1 and stock_open(s))


@implements(hooks.shuffle_stock, LAYOUT)
def shuffle_stock(s: State, dice: Dice) -> None:
    for height in range(2, s.stock_size):
        other = 1 + below(dice, height)
        s.stock[height], s.stock[other] = s.stock[other], s.stock[height]


@implements(hooks.even_out_draws, LAYOUT)
def even_out_draws(s: State) -> None:
    """Not once the turn-up is drawn, nor with a declarer, whose draw has been judged already."""
    if s.hand_size[s.leader] == HAND_SIZE and s.stock_size and s.declarer == NOBODY:
        top = s.stock_size + s.players - 1
        for steps in range(s.players):
            seat = seat_at(s, s.leader, steps)
            s.hand[seat] = add(remove(s.hand[seat], s.stock[top - steps]), s.stock[top - seat])


@implements(hooks.kinds_held, LAYOUT)
def kinds_held(s: State, seat: int) -> int:
    return int(s.hand[seat] & ONE_OF_EACH)
