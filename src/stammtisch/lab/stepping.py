"""One step of one deal in a batch. The same function runs in a CPU loop and in a CUDA kernel."""

from typing import Any, NamedTuple

from stammtisch.core import kernel
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.dice import Dice, below, fraction, pick
from stammtisch.core.features import NATURAL_ORDER, reversed_order
from stammtisch.core.jit import entry, inner
from stammtisch.core.layout import NOBODY, State

CATCH_CHANCE = 1 / 3
SILENT_SHARE, LYING_SHARE = 0.25, 0.06  # of seats, when signs are given


class Arrays(NamedTuple):
    """All that a batch stores, with one row for each deal, except for `blanks`."""

    blanks: Any  # a blank state for each of the batch's games
    states: Any
    counters: Any  # of each deal's dice
    manners: Any  # the set of silent seats, and 8 bits up that of lying ones
    orders: Any  # the renaming of suits in the present observation
    bits: Any
    choices: Any
    turns: Any
    sides: Any  # how many the deal has
    done: Any
    payoffs: Any  # by seat, for a deal that has just ended
    bonuses: Any


class Settings(NamedTuple):
    sort_suits: bool
    skip_forced: bool
    signs: int  # how many signs the game has; 0 if none are to be given


@inner
def give_signs(s: State, manners: int, sign_count: int, dice: Dice) -> None:
    """Each seat gives the true signs that it has not given yet, unless it is silent or a liar."""
    s.signing = True
    for seat in range(s.players):
        given = s.signs_seen[seat] >> seat * sign_count & (1 << sign_count) - 1
        fresh = kernel.true_signs(s, seat) & ~given
        if has(manners >> 8, seat):
            fresh = 1 << below(dice, sign_count) if count(given) < count(fresh) else 0
        while fresh and not has(manners, seat):
            sign = 1 << seat * sign_count + lowest(fresh)
            fresh &= fresh - 1
            for viewer in range(s.players):
                if viewer % s.sides == seat % s.sides or fraction(dice) < CATCH_CHANCE:
                    s.signs_seen[viewer] |= sign


@inner
def deal_anew(arrays: Arrays, row: int, dice: Dice) -> None:
    arrays.states[row] = arrays.blanks[below(dice, len(arrays.blanks))]
    s = arrays.states[row]
    kernel.vary(s, dice)
    kernel.deal_at_random(s, dice)
    manners = 0
    for seat in range(s.players):
        lot = fraction(dice)
        manners |= (lot < SILENT_SHARE) << seat | (lot > 1 - LYING_SHARE) << seat + 8
    arrays.manners[row] = manners


@inner
def pay_out(s: State, payoffs: Any, bonuses: Any) -> None:
    for seat in range(len(payoffs)):
        if seat < s.sides:
            payoffs[seat], bonuses[seat] = kernel.payoff(s, seat), kernel.bonus(s, seat)
        elif seat < s.players:
            payoffs[seat], bonuses[seat] = payoffs[seat - s.sides], bonuses[seat - s.sides]
        else:
            payoffs[seat], bonuses[seat] = 0.5, 0.0


@inner
def step_row(arrays: Arrays, settings: Settings, row: int, action: int, dice: Dice) -> None:
    """Make a move, or for NOBODY start a deal. Then find the next decision, dealing again if need be."""
    dice.counter = arrays.counters[row]
    s = arrays.states[row]
    arrays.done[row] = False
    move = NOBODY
    if action == NOBODY:
        s.turn = NOBODY
    else:
        move = lowest(kernel.renamed_moves(s, 1 << action, reversed_order(arrays.orders[row])))
    counts = action != NOBODY  # a deal that ends before any decision is passed over
    while True:
        if move != NOBODY:
            kernel.advance(s, move)
        if s.turn == NOBODY:
            if counts:
                arrays.done[row] = True
                pay_out(s, arrays.payoffs[row], arrays.bonuses[row])
            deal_anew(arrays, row, dice)
            move, counts = NOBODY, False
            continue
        if settings.signs and s.players > s.sides:
            give_signs(s, arrays.manners[row], settings.signs, dice)
        choices = kernel.choices(s)
        if not settings.skip_forced or count(choices) > 1:
            break
        move = lowest(choices)
    order = kernel.suit_order(s, s.turn) if settings.sort_suits else NATURAL_ORDER
    kernel.observe(s, s.turn, order, arrays.bits[row])
    arrays.orders[row], arrays.choices[row] = order, kernel.renamed_moves(s, choices, order)
    arrays.turns[row], arrays.sides[row] = s.turn, s.sides
    arrays.counters[row] = dice.counter


@entry(nogil=True)
def step_rows(arrays: Arrays, settings: Settings, actions: Any, dice: Any) -> None:
    for row in range(len(actions)):
        step_row(arrays, settings, row, actions[row], dice[0])


@entry()
def pick_rows(choices: Any, actions: Any, dice: Any) -> None:
    for row in range(len(actions)):
        actions[row] = pick(dice[0], choices[row])


@entry()
def first_refused(choices: Any, actions: Any) -> int:
    """The first row whose action is not among its choices, or NOBODY."""
    for row in range(len(actions)):
        if not 0 <= actions[row] < 63 or not has(choices[row], actions[row]):
            return row
    return NOBODY
