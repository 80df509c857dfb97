"""Scoring Gilten's figures, and the end of a deal."""

from stammtisch.core.bits import lowest
from stammtisch.core.jit import inner, large
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gilten.cards import THREE_CARDS, length_of
from stammtisch.games.gilten.legal import strength
from stammtisch.games.gilten.state import (
    DROPPED,
    GLEICH,
    HANGER,
    OVER,
    SCORED,
    SPIEL_AUS,
    UNDECIDED,
    VOID,
    WON,
)


@inner
def end_deal(s: State) -> None:
    s.phase = OVER
    s.turn = s.bet_on = s.waiting[HANGER] = NOBODY  # a gut on Gleich may have ended the match
    for seat in range(s.players):
        s.laid_down[seat] = s.hand[seat] | s.row[seat]


@inner
def award(s: State, figure: int, side: int) -> None:
    """A side scores a figure's value. The match ends at the moment that it reaches the target."""
    points = s.target - s.score[side] if s.value[figure] == SPIEL_AUS else s.value[figure]
    s.score[side] += points
    s.fate[figure], s.fate_side[figure] = SCORED, side
    s.award_figure[s.awards], s.award_side[s.awards], s.award_points[s.awards] = figure, side, points
    s.awards += 1
    if s.score[side] >= s.target:
        s.winner = side
        end_deal(s)


@inner
def best_of_side(s: State, side: int, figure: int) -> int:
    return max(strength(s, side, figure), strength(s, side + s.players - 2, figure))


@inner
def stronger_side(s: State, figure: int) -> int:
    """NOBODY if the figure stands, or nobody has one."""
    first, second = best_of_side(s, 0, figure), best_of_side(s, 1, figure)
    return 0 if first > second else 1 if second > first else NOBODY


@inner
def taker(s: State, figure: int) -> int:
    """The side that gets a figure at the count, or NOBODY."""
    if s.fate[figure] == UNDECIDED:
        return stronger_side(s, figure)
    if s.fate[figure] == DROPPED:
        other: int = 1 - s.dropped_by[figure]
        return other if best_of_side(s, other, figure) else NOBODY
    side: int = s.fate_side[figure]
    return side if s.fate[figure] == WON else NOBODY


@inner
def place_in_count(s: State, figure: int) -> int:
    """Spiel aus first, then held figures as they were first bet, then the unbet ones."""
    if not s.bet_order[figure]:
        return 8 + figure
    order: int = s.bet_order[figure]
    return order if s.value[figure] == SPIEL_AUS else 4 + order


@large
def count_figures(s: State) -> None:
    queue = 0  # two bits for each place, holding its figure plus one
    for figure in range(3):
        queue |= figure + 1 << 2 * place_in_count(s, figure)
    while queue and s.winner == NOBODY:
        shift = lowest(queue) & ~1
        figure = (queue >> shift & 3) - 1
        queue &= ~(3 << shift)
        side = taker(s, figure)
        if side != NOBODY:
            award(s, figure, side)
    end_deal(s)


@inner
def long_figure(s: State) -> int:
    """The figure of three or more cards that wins when both are gestrichen, or NOBODY."""
    gleich = max(best_of_side(s, 0, GLEICH), best_of_side(s, 1, GLEICH))
    hanger = max(best_of_side(s, 0, HANGER), best_of_side(s, 1, HANGER))
    if hanger >= THREE_CARDS and stronger_side(s, HANGER) != NOBODY and length_of(hanger) > length_of(gleich):
        return HANGER
    return GLEICH if gleich >= THREE_CARDS else NOBODY


@large
def settle_both_gestrichen(s: State) -> None:
    if s.free_betting or s.score[0] != s.target - 1 or s.score[1] != s.target - 1:
        return
    for figure in (GLEICH, HANGER):
        if s.fate[figure] != UNDECIDED or s.bet_order[figure]:
            return
    s.fate[GLEICH] = s.fate[HANGER] = VOID
    figure = long_figure(s)
    if figure == NOBODY:
        s.short_figures = True
    else:
        award(s, figure, stronger_side(s, figure))
