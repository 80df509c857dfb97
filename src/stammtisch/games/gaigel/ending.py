"""How a Gaigel deal ends, and who is marked for it."""

from stammtisch.core import kernel
from stammtisch.core.bits import has
from stammtisch.core.jit import inner, large
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_at
from stammtisch.games.gaigel.legal import on_declarers_side
from stammtisch.games.gaigel.state import DISSLE_FAILED, FIVE_SEVENS, GOAL, LAYOUT, OUT

STROKE, GIGACKEL = 1, 2


@inner
def win(s: State, reason: int, side: int) -> None:
    s.reason = reason
    s.winner = side
    s.turn = NOBODY


@large
def best_side(s: State, left_out: int) -> int:
    """Most Augen, then the latest trick, then the first seat from forehand on."""
    best, best_standing = NOBODY, -1
    for steps in range(s.players):
        side = s.side[seat_at(s, s.forehand, steps)]
        standing = s.augen[side] * 32 + s.latest_trick[side]
        if side != left_out and standing > best_standing:
            best, best_standing = side, standing
    return best


@inner
def lose(s: State, reason: int, side: int) -> None:
    s.at_fault = side
    win(s, reason, best_side(s, side))


@inner
def gain(s: State, side: int, augen: int) -> None:
    s.augen[side] += augen
    if s.augen[side] >= GOAL and not on_declarers_side(s, side):
        if not s.sides_out:
            s.first_out = side
        s.sides_out |= 1 << side


@inner
def mark(s: State, side: int) -> int:
    """A side's mark for a finished deal: 0, a stroke or a Gigackel."""
    if side == s.winner:
        return 0
    if s.at_fault != NOBODY:
        return 0 if side != s.at_fault else STROKE if s.reason == DISSLE_FAILED else GIGACKEL
    if s.reason == FIVE_SEVENS or on_declarers_side(s, side):
        return STROKE
    if not s.latest_trick[side]:
        return GIGACKEL
    if s.declarer != NOBODY:
        return 0
    for other in range(s.sides):
        if other != s.winner and (not s.latest_trick[other] or s.augen[other] < s.augen[side]):
            return 0
    return STROKE


@kernel.implements(kernel.settle_claims, LAYOUT)
def go_out_if_due(s: State) -> None:
    """End the deal for the first side with 101, if there is one."""
    if s.sides_out and s.turn != NOBODY:
        win(s, OUT, s.first_out)


@inner
def overdue_side(s: State, trick_side: int) -> int:
    """The side that is übergaigelt now that a trick is complete, or NOBODY."""
    side: int = trick_side if s.overgaigel_own else s.first_out
    return side if s.due and has(s.due, side) else NOBODY
