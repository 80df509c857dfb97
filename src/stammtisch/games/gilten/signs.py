"""Deuten: what the signs mean to bots. They speak of the five cards dealt."""

from stammtisch.core import kernel
from stammtisch.core.bits import has
from stammtisch.core.layout import State
from stammtisch.games.gilten.cards import ASS, KOENIG, OBER, RANKS, UNTER
from stammtisch.games.gilten.state import LAYOUT, SIGNS, TRICKS

SMALL_TRUMP, GLEICH_SIGN, HANGER_SIGN, FIRST_SUIT_SIGN, POOR = (
    SIGNS.index(sign) for sign in ("trump_small", "gleich", "hanger", "eichel", "poor")
)

# Most hands have some Gleich or Hanger, so only one from two Könige, or Ass and König, is worth a sign.
GOOD_GLEICH, GOOD_HANGER = KOENIG + 1, ASS + 1


@kernel.implements(kernel.true_signs, LAYOUT)
def true_signs(s: State, seat: int) -> int:
    if s.phase != TRICKS or s.row[seat]:
        return 0
    hand: int = s.hand[seat]
    trumps: int = hand >> RANKS * s.trump
    signs = has(trumps, ASS) | has(trumps, KOENIG) << 1 | has(trumps, OBER) << 2 | has(trumps, UNTER) << 3
    signs |= (trumps & (1 << UNTER) - 1 != 0) << SMALL_TRUMP
    signs |= (s.gleich[seat] >= GOOD_GLEICH) << GLEICH_SIGN | (s.hanger[seat] >= GOOD_HANGER) << HANGER_SIGN
    for suit in range(4):
        signs |= (suit != s.trump and has(hand, suit * RANKS + ASS)) << FIRST_SUIT_SIGN + suit
    return signs if signs else 1 << POOR
