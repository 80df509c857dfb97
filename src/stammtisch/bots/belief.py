"""How likely a sampled world is, given the signs that a seat has seen and the others' moves."""

from typing import Any

from stammtisch.bots.network import Network, Thought, think
from stammtisch.core import kernel
from stammtisch.core.bits import count, has
from stammtisch.core.dice import Dice, fraction
from stammtisch.core.jit import inner, large
from stammtisch.core.layout import State, States

LIE = 0.06  # a world in which a sign was false is this much less likely
UNSPOKEN = 0.25  # likewise one in which a partner who gives signs kept a true one back
SLIP = 0.08  # the share of the others' moves taken to be random: they are no copies of the network
SIGN_TRIES = 200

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
def sample_world(states: States, seat: int, sign_count: int, dice: Dice) -> bool:
    """Draw a world that mostly fits the signs seen. True if its beginning is known, too."""
    rewound = False
    for _ in range(SIGN_TRIES):
        states[WORLD], states[PAST] = states[VIEW], states[BLANK]
        kernel.sample(states[WORLD], seat, dice)
        rewound = kernel.rewind(states[WORLD], states[PAST])
        hands = states[PAST if rewound else WORLD]
        if fraction(dice) < sign_fit(hands, seat, states[VIEW].signs_seen[seat], sign_count):
            break
    imagine_signs(states, states[PAST if rewound else WORLD], seat, sign_count)
    return rewound


@large
def likelihood(network: Network, past: State, seat: int, history: Any, thought: Thought) -> tuple[float, int]:
    """How likely the others were to move as they did, and the evaluations that this took."""
    chance, work = 1.0, 0
    for number in range(len(history)):
        mover, move = history[number, 0], history[number, 1]
        choices = kernel.choices(past) if mover == past.turn and mover != seat else 0
        if count(choices) > 1 and has(choices, move):
            think(network, past, mover, choices, thought)
            chance *= (1 - SLIP) * thought.policy[move] + SLIP / count(choices)
            work += 1
        kernel.apply(past, mover, move)
    return chance, work
