"""Gilten's 32 cards, a byte for each suit, and the figures that they make.

A figure's strength is 8 for each card beyond two, plus its (top) rank counted from 1. No figure is 0.
"""

from stammtisch.core.bits import width
from stammtisch.core.cards import Pack
from stammtisch.core.jit import inner

PACK = Pack("789TUOKA", copies=1)
UNTER, OBER, KOENIG, ASS = range(4, 8)
RANKS = 8
DECK_SIZE = 32
HAND_SIZE = 5
WHOLE_PACK = (1 << DECK_SIZE) - 1
SEVENS = 0x01010101
THREE_CARDS = RANKS + 1  # the least strength of a figure of three


@inner
def suit_of(card: int) -> int:
    return card >> 3


@inner
def whole_suit(suit: int) -> int:
    return 0xFF << RANKS * suit


@inner
def beaters(best: int, trump: int) -> int:
    higher = whole_suit(suit_of(best)) & -(2 << best)
    return higher if suit_of(best) == trump else higher | whole_suit(trump)


@inner
def ranks_in(cards: int) -> int:
    return (cards | cards >> 8 | cards >> 16 | cards >> 24) & 0xFF


@inner
def gleich_of(cards: int) -> int:
    a, b, c, d = cards & 0xFF, cards >> 8 & 0xFF, cards >> 16 & 0xFF, cards >> 24 & 0xFF
    twice = a & b | c & d | (a | b) & (c | d)
    thrice = a & b & (c | d) | c & d & (a | b)
    return width(twice | thrice << 8 | (a & b & c & d) << 16)


@inner
def hanger_of(cards: int) -> int:
    tops, by_length = cards, 0
    for beyond_two in range(HAND_SIZE - 1):
        tops &= tops << 1 & ~SEVENS
        by_length |= ranks_in(tops) << RANKS * beyond_two
    return width(by_length)


@inner
def length_of(strength: int) -> int:
    return 2 + (strength - 1) // RANKS if strength else 0


def gleich_cards(cards: int) -> int:
    strength = gleich_of(cards)
    return cards & SEVENS << (strength - 1) % RANKS if strength else 0


def hanger_cards(cards: int) -> int:
    strength = hanger_of(cards)
    length, top = length_of(strength), (strength - 1) % RANKS
    run = ((1 << length) - 1) << top + 1 - length
    return next(run << shift for shift in range(0, DECK_SIZE, RANKS) if cards >> shift & run == run)
