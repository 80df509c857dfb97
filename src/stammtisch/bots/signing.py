"""Signs in compiled play."""

from stammtisch.core import kernel
from stammtisch.core.bits import count, lowest
from stammtisch.core.dice import Dice, below, fraction
from stammtisch.core.jit import inner
from stammtisch.core.layout import State
from stammtisch.core.referee import CATCH_ONE_IN

# How a seat signs. A sparing one gives only its first true sign, and a liar any others.
HONEST, SILENT, SPARING, LYING = range(4)
SILENT_SHARE, SPARING_SHARE, LYING_SHARE = 0.15, 0.05, 0.04


@inner
def draw_manner(dice: Dice) -> int:
    lot = fraction(dice)
    if lot < SILENT_SHARE + SPARING_SHARE:
        return SILENT if lot < SILENT_SHARE else SPARING
    return LYING if lot > 1 - LYING_SHARE else HONEST


@inner
def give_signs(s: State, seat: int, manner: int, code: int, sign_count: int, dice: Dice) -> None:
    """Give the signs not given yet. Opponents mistake each for the one `code` places further on."""
    s.signing = True
    given = s.signs_seen[seat] >> seat * sign_count & (1 << sign_count) - 1
    fresh = 0 if manner == SILENT else kernel.true_signs(s, seat) & ~given
    if manner == SPARING:
        fresh = 0 if given else fresh & -fresh
    if manner == LYING:
        fresh = 1 << below(dice, sign_count) if count(given) < count(fresh) else 0
    while fresh:
        sign = lowest(fresh)
        fresh &= fresh - 1
        for viewer in range(s.players):
            if viewer % s.sides == seat % s.sides:
                s.signs_seen[viewer] |= 1 << seat * sign_count + sign
            elif below(dice, CATCH_ONE_IN) == 0:
                s.signs_seen[viewer] |= 1 << seat * sign_count + (sign + code) % sign_count
