"""Networks playing a deal in compiled code, in the referee's order. Search and training share it."""

import math
from typing import Any

import numpy as np

from stammtisch.bots import hooks
from stammtisch.bots.hooks import WAITING
from stammtisch.bots.network import OUTPUTS, Network, Thought, expected_bonus, think, winning_chance
from stammtisch.bots.signing import give_signs
from stammtisch.core import kernel
from stammtisch.core.bits import count, lowest
from stammtisch.core.dice import Dice, fraction
from stammtisch.core.jit import entry, inner, large
from stammtisch.core.layout import MAX_SEATS, NOBODY, State, States
from stammtisch.core.tricks import seat_at

# When a seat thinks about cutting in.
AT_MOMENTS, NEVER, ALWAYS = range(3)
MOST_TRICKS = 25
FAVOURITE = 0.0  # as a temperature: always the likeliest move

STYLE = np.dtype(
    [
        ("network", "i8"),
        ("temperature", "f8"),
        ("cuts_in", "i8"),
        ("manner", "i8"),  # of signing
        ("code", "i8"),
        ("learns", "i8"),
        ("leaning", "f8", OUTPUTS),  # a factor on each move's chance
    ],
    align=True,
)
SEATING = np.dtype(
    [
        ("styles", STYLE, MAX_SEATS),
        ("sign_count", "i8"),
        ("evens_out_draws", "i8"),
        ("luck", "u8"),
        ("takers", "i8", MOST_TRICKS),  # the seat that took each trick of the latest playout
    ],
    align=True,
)
Seating = Any  # one record of SEATING
Style = Any

_LUCK_APART = np.uint64(1 << 40)


@large
def choices_of(s: State, seat: int, cuts_in: int) -> int:
    """The moves that a seat considers. Out of turn they include waiting."""
    if seat == s.turn:
        return hooks.sensible(s, seat, kernel.choices(s))
    if cuts_in == NEVER or not (cuts_in == ALWAYS or hooks.is_moment_to_cut_in(s, seat)):
        return 1 << WAITING
    return hooks.sensible(s, seat, kernel.legal(s, seat) | 1 << WAITING) or 1 << WAITING


@large
def make_move(s: State, seating: Seating, seat: int, move: int, dice: Dice) -> int:
    """Returns how many seats after the turn have now been asked.

    Each card sets the dice anew by the seating's luck, so that two courses of one deal stay alike.
    """
    if move == WAITING:
        return int((seat - s.turn) % s.players)
    tricks, trick_size = s.tricks_played, s.trick_size
    kernel.apply(s, seat, move)
    if s.trick_size != trick_size:
        dice.counter = seating.luck + np.uint64(tricks * MAX_SEATS + trick_size + 1) * _LUCK_APART
    if s.tricks_played > tricks:
        seating.takers[tricks] = s.leader
    kernel.settle_claims(s)
    if seating.evens_out_draws and s.tricks_played > tricks and s.turn != NOBODY:
        hooks.even_out_draws(s)
    return 0


@large
def next_decision(s: State, seating: Seating, asked: int, dice: Dice) -> tuple[int, int]:
    """Play on until a seat has several choices, and return both. At the end the seat is NOBODY.

    At each position all seats sign, then those after the turn may cut in, and then the turn moves.
    """
    while s.turn != NOBODY:
        for seat in range(s.players if asked == 0 and seating.sign_count and s.players > s.sides else 0):
            style = seating.styles[seat]
            give_signs(s, seat, style.manner, style.code, seating.sign_count, dice)
        seat = seat_at(s, s.turn, asked + 1)
        choices = choices_of(s, seat, seating.styles[seat].cuts_in)
        if count(choices) > 1:
            return seat, choices
        asked = asked + 1 if choices == 1 << WAITING else make_move(s, seating, seat, lowest(choices), dice)
    return NOBODY, 0


@large
def draw_move(thought: Thought, choices: int, style: Style, dice: Dice) -> int:
    """Bends the thought's policy by the style."""
    best, total, rest, policy = lowest(choices), 0.0, choices, thought.policy
    while rest:
        move = lowest(rest)
        rest &= rest - 1
        if style.temperature != FAVOURITE and style.temperature != 1:
            policy[move] = math.pow(policy[move], 1 / style.temperature)
        policy[move] *= style.leaning[move]
        total += policy[move]
        best = move if policy[move] > policy[best] else best
    lot = total * fraction(dice)
    while choices and style.temperature != FAVOURITE:
        lot -= policy[lowest(choices)]
        if lot < 0:
            return lowest(choices)
        choices &= choices - 1
    return best


@inner
def share_of_value(left: float, horizon: int, trace: float) -> float:
    return left * (1 - trace) if horizon else left


@large
def play_out(
    networks: Network,
    s: State,
    seating: Seating,
    seat: int,
    move: int,
    horizon: int,
    trace: float,
    thought: Thought,
    dice: Dice,
) -> tuple[float, float, int]:
    """What a seat's move is worth: its winning chance and bonus, and the evaluations that they took.

    At each of the seat's next decisions its network's value counts for all but `trace` of what is left,
    and at the `horizon`th for all of it.
    """
    chance, bonus, left, work = 0.0, 0.0, 1.0, 0
    asked = make_move(s, seating, seat, move, dice)
    while True:
        mover, choices = next_decision(s, seating, asked, dice)
        if mover == NOBODY:
            side = seat % s.sides
            return chance + left * hooks.payoff(s, side), bonus + left * hooks.bonus(s, side), work
        think(networks[seating.styles[mover].network], s, mover, choices, thought)
        work += 1
        if mover == seat:
            horizon -= 1
            share = share_of_value(left, horizon, trace)
            chance, bonus = chance + share * winning_chance(thought), bonus + share * expected_bonus(thought)
            left -= share
            if not horizon:
                return chance, bonus, work
        asked = make_move(s, seating, mover, draw_move(thought, choices, seating.styles[mover], dice), dice)


@entry()
def choices_for(states: States, seat: int) -> int:
    return choices_of(states[0], seat, AT_MOMENTS)


@entry()
def sensible_for(states: States, seat: int, moves: int) -> int:
    return hooks.sensible(states[0], seat, moves)


def new_styles(size: int, temperature: float) -> Any:
    """Honest seats that play the first network as it is."""
    styles = np.zeros(size, STYLE)
    styles["temperature"], styles["leaning"] = temperature, 1
    return styles
