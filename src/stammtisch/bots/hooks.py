"""What bots need of each game beyond its rules, compiled. `bots/gaigel` and `bots/gilten` supply it."""

from stammtisch.bots.inputs import INPUT_WORDS, Bits, order_by
from stammtisch.core.dice import Dice
from stammtisch.core.jit import inner, large
from stammtisch.core.kernel import per_game
from stammtisch.core.layout import State

WAITING = 40  # numbered like a move: a seat that is not on turn does nothing


@per_game
def payoff(s: State, side: int) -> float:
    """What a finished deal is worth to a side, from 0 to 1."""
    raise NotImplementedError


@per_game
def bonus(s: State, side: int) -> float:
    """What a finished deal does for a side's match beyond its payoff, on the same scale."""
    raise NotImplementedError


@per_game
def vary(s: State, dice: Dice) -> None:
    """Give a blank state a random setup, such as the score, as training should meet them."""
    raise NotImplementedError


@per_game
def rewind(s: State, blank: State) -> bool:
    """Deal a state's hands again into a blank one, if they alone tell how the deal began."""
    raise NotImplementedError


@per_game
def leads_to_a_draw(s: State, move: int) -> bool:
    raise NotImplementedError


@per_game
def shuffle_stock(s: State, dice: Dice) -> None:
    raise NotImplementedError


@per_game
def even_out_draws(s: State) -> None:
    """After a trick, give each seat the cards that it would have drawn whoever had won.

    The stock is shuffled, so this changes no chances. It keeps two playouts of one world alike.
    """
    raise NotImplementedError


@per_game
def sensible(s: State, seat: int, moves: int) -> int:
    """The set of moves, less those that players would frown at and that gain nothing."""
    raise NotImplementedError


@per_game
def is_moment_to_cut_in(s: State, seat: int) -> bool:
    """Whether a seat that is not on turn thinks about moving now."""
    raise NotImplementedError


@per_game
def kinds_held(s: State, seat: int) -> int:
    """A seat's hand as a set of moves."""
    raise NotImplementedError


@per_game
def suit_key(s: State, seat: int, suit: int) -> int:
    """What a seat sees of a suit, as a number by which to sort the suits."""
    raise NotImplementedError


@per_game
def renamed_moves(s: State, moves: int, order: int) -> int:
    raise NotImplementedError


@per_game
def put_inputs(s: State, seat: int, order: int, words: Bits) -> None:
    """Set the bits of what a seat knows, reading nothing that is hidden from it."""
    raise NotImplementedError


@large
def observe(s: State, seat: int, order: int, words: Bits) -> None:
    for word in range(INPUT_WORDS):
        words[word] = 0
    put_inputs(s, seat, order, words)


@inner
def suit_order(s: State, seat: int) -> int:
    """The renaming of suits under which a seat's networks see the deal."""
    keys = suit_key(s, seat, 0), suit_key(s, seat, 1), suit_key(s, seat, 2), suit_key(s, seat, 3)
    return order_by(s.trump, keys)
