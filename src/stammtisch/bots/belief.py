"""Drawing worlds that fit a view, as often as the others' signs and moves make them likely."""

import math
from typing import Any

from stammtisch.bots import hooks
from stammtisch.bots.network import CARD_SLOTS, Network, Thought, think
from stammtisch.bots.playing import ALWAYS, choices_of
from stammtisch.bots.vectors import copy_record
from stammtisch.core import kernel
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.dice import Dice, fraction
from stammtisch.core.jit import inner, large
from stammtisch.core.layout import State, States
from stammtisch.core.tricks import seat_at

LIE = 0.06  # a world in which a sign was false is this much less likely
UNSPOKEN = 0.25  # likewise one in which a partner who gives signs kept a true one back
SLIP = 0.08  # the share of the others' moves taken to be random: they are no copies of the network
CANDIDATES = 24  # worlds dealt for each that is kept, for each other seat
GUESS_POWER = 0.6  # where a replay judges the worlds, the guesses only steer, and mildly

# The places in a search's array of states.
VIEW, BLANK, WORLD, PAST, PLAYOUT = range(5)


@inner
def sign_fit(s: State, seat: int, seen: int, sign_count: int) -> float:
    fit = 1.0
    for giver in range(s.players):
        given = seen >> giver * sign_count & (1 << sign_count) - 1
        if given and giver != seat:
            true = kernel.true_signs(s, giver)
            for _ in range(count(given & ~true)):
                fit *= LIE
            for _ in range(count(true & ~given) if giver % s.sides == seat % s.sides else 0):
                fit *= UNSPOKEN
    return fit


@inner
def guessed_odds(s: State, seat: int, guess: Thought) -> float:
    """How much likelier than chance the network finds the others' hands, as a log."""
    total = 0.0
    for place in range(s.players - 1):
        cards = hooks.renamed_moves(s, hooks.kinds_held(s, seat_at(s, seat, place + 1)), guess.order)
        while cards:
            total += guess.guesses[CARD_SLOTS * place + lowest(cards)]
            cards &= cards - 1
    return total


@inner
def imagine_signs(states: States, hands: State, seat: int, sign_count: int) -> None:
    """If there are signs, partners have seen the viewer's, and opponents have told each other the truth."""
    seen = states[VIEW].signs_seen[seat]
    for viewer in range(hands.players if seen else 0):
        signs = 0
        for giver in range(viewer % hands.sides, hands.players, hands.sides):
            if viewer % hands.sides == seat % hands.sides:
                signs |= seen & (1 << sign_count) - 1 << giver * sign_count
            else:
                signs |= kernel.true_signs(hands, giver) << giver * sign_count
        states[WORLD].signs_seen[viewer] = states[PAST].signs_seen[viewer] = seen if viewer == seat else signs
    states[WORLD].signing = seen != 0


@large
def rewound(states: States, world: int) -> bool:
    copy_record(states[PAST], states[BLANK])
    return hooks.rewind(states[world], states[PAST])


@large
def sample_world(
    network: Network, states: States, seat: int, history: Any, sign_count: int, thoughts: Thought, dice: Dice
) -> tuple[float, int]:
    """Draw a world by the guesses in the second thought. Returns its weight, and the evaluations for that."""
    total, odds = 0.0, 1.0
    for _ in range(CANDIDATES * (states[VIEW].players - 1)):
        copy_record(states[PLAYOUT], states[VIEW])
        kernel.sample(states[PLAYOUT], seat, dice)
        guessed, when_signed = guessed_odds(states[PLAYOUT], seat, thoughts[1]), PLAYOUT
        if rewound(states, PLAYOUT):
            guessed, when_signed = guessed * GUESS_POWER, PAST
        fit = sign_fit(states[when_signed], seat, states[VIEW].signs_seen[seat], sign_count)
        share = math.exp(guessed) * fit
        total += share
        if total * fraction(dice) <= share:
            copy_record(states[WORLD], states[PLAYOUT])
            odds = math.exp(guessed)
    can_replay = rewound(states, WORLD)
    imagine_signs(states, states[PAST if can_replay else WORLD], seat, sign_count)
    if not can_replay:
        return 1.0, 0
    chance, work = likelihood(network, states[PAST], seat, history, thoughts[0])
    return chance / odds, work


@large
def likelihood(network: Network, past: State, seat: int, history: Any, thought: Thought) -> tuple[float, int]:
    """How likely the others were to move as they did, and the evaluations that this took."""
    chance, work = 1.0, 0
    for number in range(len(history)):
        mover, move = history[number, 0], history[number, 1]
        if mover != seat:
            choices = choices_of(past, mover, ALWAYS)
            usual = 1.0 if has(choices, move) else 0.0
            if usual and count(choices) > 1:
                think(network, past, mover, choices, thought)
                usual, work = thought.policy[move], work + 1
            chance *= (1 - SLIP) * usual + SLIP / max(count(kernel.legal(past, mover)), 1)
        kernel.apply(past, mover, move)
    return chance, work
