"""The compiled interface that each game implements, and Python's ways into it.

Search, training and adapters call these functions, and numba picks the game by the record's type.
"""

from collections.abc import Callable
from typing import Any

import numba
from numba.extending import overload

from stammtisch.core.bits import has
from stammtisch.core.dice import Dice, pick, shuffle
from stammtisch.core.jit import CALLED, Function, entry, inner
from stammtisch.core.layout import NOBODY, Layout, State, States

_BODIES: dict[Any, dict[Any, Any]] = {}


def per_game(declaration: Function) -> Function:
    """Declare a function whose body each game supplies through `implements`."""
    bodies = _BODIES[declaration] = {}
    overload(declaration, jit_options=CALLED, strict=False)(lambda s, *_: bodies[s])
    return declaration


def implements(declaration: Callable[..., Any], layout: Layout) -> Callable[[Function], Function]:
    def register(body: Function) -> Function:
        _BODIES[declaration][numba.from_dtype(layout.dtype)] = body
        return inner(body)

    return register


@per_game
def start(s: State, deck: Any) -> None:
    """Deal from a deck of card numbers into a blank state that has its options and dealer."""
    raise NotImplementedError


@per_game
def legal(s: State, seat: int) -> int:
    """The set of moves that a seat may make."""
    raise NotImplementedError


@per_game
def apply(s: State, seat: int, move: int) -> None:
    """Make a legal move."""
    raise NotImplementedError


@per_game
def choices(s: State) -> int:
    """The moves worth considering on turn: the legal ones, less those that counting settles."""
    raise NotImplementedError


@per_game
def claim(s: State, seat: int) -> int:
    """The move with which this seat wins for certain now, or NOBODY."""
    raise NotImplementedError


@per_game
def settle_claims(s: State) -> None:
    """End the deal if any seat could claim it."""
    raise NotImplementedError


@per_game
def sample(s: State, seat: int, dice: Dice) -> None:
    """Turn a seat's view into a full state that fits all it has seen. If there is none, end the deal."""
    raise NotImplementedError


@per_game
def fresh_deck(s: State, dice: Dice) -> tuple[int, int]:
    """Put all cards into the pool. Returns their number, and how many of them a deal can reach."""
    raise NotImplementedError


@per_game
def true_signs(s: State, seat: int) -> int:
    """The set of signs that are true of a seat's hand and worth giving."""
    raise NotImplementedError


@inner
def advance(s: State, move: int) -> None:
    """Make a move for the seat on turn, as programs that never miss a claim would play."""
    apply(s, s.turn, move)
    settle_claims(s)


@inner
def deal_at_random(s: State, dice: Dice) -> None:
    size, reached = fresh_deck(s, dice)
    shuffle(dice, size, reached)
    start(s, dice.pool)


@inner
def play_out(s: State, dice: Dice) -> int:
    """Finish the deal with random moves, and return their number."""
    moves = 0
    while s.turn != NOBODY:
        advance(s, pick(dice, choices(s)))
        moves += 1
    return moves


# One number tells Python the turn and its legal moves, which saves a second call for each move.
TURN_BITS = 3
REFUSED = -1


@inner
def outlook(s: State) -> int:
    turn: int = s.turn
    return 0 if turn == NOBODY else legal(s, turn) << TURN_BITS | (turn + 1)


@entry()
def begin(states: States, deck: Any) -> int:
    start(states[0], deck)
    return outlook(states[0])


@entry()
def step(states: States, seat: int, move: int) -> int:
    """Make a move if it is legal."""
    s = states[0]
    if not has(legal(s, seat), move):
        return REFUSED
    apply(s, seat, move)
    return outlook(s)


@entry()
def legal_for(states: States, seat: int) -> int:
    return legal(states[0], seat)


@entry()
def claim_for(states: States, seat: int) -> int:
    return claim(states[0], seat)


@entry()
def choices_on_turn(states: States) -> int:
    return choices(states[0])


@entry()
def signs_for(states: States, seat: int) -> int:
    return true_signs(states[0], seat)


@entry()
def imagine(states: States, seat: int, dice: States) -> int:
    sample(states[0], seat, dice[0])
    return outlook(states[0])


@entry()
def shuffle_from_seed(deck: Any, seed: int, dice: States) -> None:
    """The seed is given less 2**63, to fit a signed word."""
    dice[0].counter = seed ^ -(2**63)
    for place, card in enumerate(deck):
        dice[0].pool[place] = card
    shuffle(dice[0], len(deck), len(deck))
    for place in range(len(deck)):
        deck[place] = dice[0].pool[place]
