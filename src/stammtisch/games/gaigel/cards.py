"""Gaigel's 48 cards. A set of them has bit `card` for one copy, and bit `card + 24` too for both."""

import numpy as np

from stammtisch.core.cards import Pack
from stammtisch.core.jit import inner

PACK = Pack("7UOKTA", copies=2)
SEVEN, UNTER, OBER, KOENIG, ZEHNER, ASS = range(6)
RANKS = 6
KINDS = 24
DECK_SIZE = 48
HAND_SIZE = 5

ONE_OF_EACH = (1 << KINDS) - 1
WHOLE_PACK = (1 << DECK_SIZE) - 1
SEVENS = sum(1 << suit * RANKS for suit in range(4))
ACES = SEVENS << ASS
AUGEN = np.array([0, 2, 3, 4, 10, 11] * 4)


@inner
def suit_of(card: int) -> int:
    return (card * 43) >> 8  # card // 6 for all 24 cards, without a division


@inner
def rank_of(card: int) -> int:
    return card - RANKS * suit_of(card)


@inner
def whole_suit(suit: int) -> int:
    return 0b111111 << RANKS * suit


@inner
def pair_of(suit: int) -> int:
    return (1 << KOENIG | 1 << OBER) << RANKS * suit


@inner
def both_copies(kinds: int) -> int:
    return kinds | kinds << KINDS


@inner
def add(cards: int, card: int) -> int:
    bit = 1 << card
    return cards | bit | (cards & bit) << KINDS


@inner
def remove(cards: int, card: int) -> int:
    """Take one copy out, if there is one."""
    bit = 1 << card
    return (cards & ~both_copies(bit)) | (cards >> KINDS & bit)


@inner
def join(cards: int, others: int) -> int:
    return cards | others | (cards & others & ONE_OF_EACH) << KINDS


@inner
def without(cards: int, others: int) -> int:
    """What is left when a part of the cards is taken out."""
    untouched = ~others & ONE_OF_EACH
    return (cards & both_copies(untouched)) | ((cards & ~others) >> KINDS)


@inner
def beaters(best: int, trump: int) -> int:
    """The cards that beat the best card of a trick. Of two identical cards the earlier wins."""
    higher = whole_suit(suit_of(best)) & -(2 << best)
    return higher if suit_of(best) == trump else higher | whole_suit(trump)
