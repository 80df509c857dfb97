"""Winken: what the signs mean to bots, and how long they hold."""

from stammtisch.core import kernel
from stammtisch.core.bits import has
from stammtisch.core.jit import inner
from stammtisch.core.layout import State
from stammtisch.games.gaigel.cards import ASS, RANKS, ZEHNER, pair_of
from stammtisch.games.gaigel.state import LAYOUT, SIGN_COUNT, TRUMP_ACE_SIGN


@inner
def spoken_of(s: State, sign: int) -> int:
    """The cards that a sign is about: an Ass, or for the trump suit its Zehner and its pair."""
    trump: int = s.trump
    if sign == trump:
        return 1 << trump * RANKS + ZEHNER | pair_of(trump)
    return 1 << (trump if sign == TRUMP_ACE_SIGN else sign) * RANKS + ASS


@inner
def lapse_signs(s: State, seat: int, card: int) -> None:
    """A sign lapses when its giver plays a card that it was about."""
    for sign in range(SIGN_COUNT):
        if has(spoken_of(s, sign), card):
            for viewer in range(s.players):
                s.signs_seen[viewer] &= ~(1 << seat * SIGN_COUNT + sign)


@kernel.implements(kernel.true_signs, LAYOUT)
def true_signs(s: State, seat: int) -> int:
    hand, signs = s.hand[seat], 0
    for sign in range(SIGN_COUNT):
        signs |= (hand & spoken_of(s, sign) & ~pair_of(s.trump) != 0) << sign
    has_pair: bool = hand & ~s.melded[seat] & pair_of(s.trump) == pair_of(s.trump)
    return signs | has_pair << int(s.trump)
