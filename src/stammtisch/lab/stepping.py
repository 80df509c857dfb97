"""One step of one deal in a batch."""

from typing import Any, NamedTuple

from stammtisch.bots import hooks
from stammtisch.bots.inputs import NATURAL_ORDER, reversed_order
from stammtisch.bots.signing import draw_manner, give_signs
from stammtisch.bots.vectors import copy_record
from stammtisch.core import kernel
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.dice import Dice, below, pick
from stammtisch.core.jit import entry, inner
from stammtisch.core.layout import NOBODY, State


class Arrays(NamedTuple):
    """All that a batch stores, with one row for each deal, except for `blanks`."""

    blanks: Any  # a blank state for each of the batch's games
    states: Any
    counters: Any  # of each deal's dice
    manners: Any  # how each seat signs
    orders: Any  # the renaming of suits in the present observation
    bits: Any
    choices: Any
    turns: Any
    done: Any
    payoffs: Any  # by seat, for a deal that has just ended


class Settings(NamedTuple):
    sort_suits: bool
    skip_forced: bool
    signs: int  # how many signs the game has; 0 if none are to be given


@inner
def deal_anew(arrays: Arrays, row: int, dice: Dice) -> None:
    s = arrays.states[row]
    copy_record(s, arrays.blanks[below(dice, len(arrays.blanks))])
    hooks.vary(s, dice)
    kernel.deal_at_random(s, dice)
    for seat in range(s.players):
        arrays.manners[row, seat] = draw_manner(dice)


@inner
def pay_out(s: State, payoffs: Any) -> None:
    for seat in range(len(payoffs)):
        payoffs[seat] = hooks.payoff(s, seat % s.sides) if seat < s.players else 0.5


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
        move = lowest(hooks.renamed_moves(s, 1 << action, reversed_order(arrays.orders[row])))
    counts = action != NOBODY  # a deal that ends before any decision is passed over
    while True:
        if move != NOBODY:
            kernel.advance(s, move)
        if s.turn == NOBODY:
            if counts:
                arrays.done[row] = True
                pay_out(s, arrays.payoffs[row])
            deal_anew(arrays, row, dice)
            move, counts = NOBODY, False
            continue
        for seat in range(s.players if settings.signs and s.players > s.sides else 0):
            give_signs(s, seat, arrays.manners[row, seat], 0, settings.signs, dice)
        choices = kernel.choices(s)
        if not settings.skip_forced or count(choices) > 1:
            break
        move = lowest(choices)
    order = hooks.suit_order(s, s.turn) if settings.sort_suits else NATURAL_ORDER
    hooks.observe(s, s.turn, order, arrays.bits[row])
    arrays.orders[row], arrays.choices[row] = order, hooks.renamed_moves(s, choices, order)
    arrays.turns[row] = s.turn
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
