"""The staged showdown, as played in Fiss."""

from stammtisch.core.bits import has
from stammtisch.core.jit import inner, large
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_after, seat_at
from stammtisch.games.gilten.cards import gleich_of, hanger_of
from stammtisch.games.gilten.legal import side_of
from stammtisch.games.gilten.scoring import count_figures
from stammtisch.games.gilten.state import (
    ANSWER,
    DROPPED,
    GLEICH,
    HANGER,
    LAY_AGAIN,
    LAY_AND_BET,
    SHOWDOWN,
    UNDECIDED,
    VOID,
)


@inner
def ask(s: State, seat: int, figure: int) -> None:
    """A bet now awaits its answer."""
    s.bet_on, s.bettor, s.passed = figure, seat, False
    s.last_bet[figure] = side_of(seat)
    s.turn = seat_after(s, seat)


@inner
def note_first_bet(s: State, figure: int) -> None:
    if not s.bet_order[figure]:
        s.figures_bet += 1
        s.bet_order[figure] = s.figures_bet


@large
def showing(s: State, side: int, figure: int) -> int:
    """The side's best figure within one of its rows."""
    best: int = s.frozen[figure]
    if best and side == s.spiel_winner:
        return best
    best = 0
    for seat in range(side, s.players, 2):
        best = max(best, gleich_of(s.row[seat]) if figure == GLEICH else hanger_of(s.row[seat]))
    return best


@inner
def undecided(s: State) -> int:
    """The set of Gleich and Hanger, as far as they are undecided."""
    figures: int = (s.fate[GLEICH] == UNDECIDED) << GLEICH | (s.fate[HANGER] == UNDECIDED) << HANGER
    return figures


@inner
def first_seat(s: State, side: int) -> int:
    forehand = seat_after(s, s.dealer)
    return forehand if side_of(forehand) == side else seat_after(s, forehand)


@inner
def begin_turn(s: State, side: int) -> None:
    s.phase, s.part, s.showing_side = SHOWDOWN, LAY_AND_BET, side
    s.active = s.bet_this_turn = 0
    s.turn = s.to_play = first_seat(s, side)


@inner
def drop_weaker(s: State, figures: int) -> None:
    side = s.showing_side
    for figure in (GLEICH, HANGER):
        if has(figures & undecided(s), figure) and showing(s, side, figure) < max(
            1, showing(s, 1 - side, figure)
        ):
            s.fate[figure], s.dropped_by[figure] = DROPPED, side


@inner
def end_turn(s: State) -> None:
    side = s.showing_side
    s.quiet_turns = 0 if s.active else s.quiet_turns + 1
    for figure in (GLEICH, HANGER):
        if s.fate[figure] == UNDECIDED:
            own = showing(s, side, figure)
            if s.quiet_turns == 2:
                s.fate[figure] = VOID
            elif side == s.spiel_winner and own == showing(s, 1 - side, figure):
                s.frozen[figure] = own
    if undecided(s):
        begin_turn(s, 1 - side)
    else:
        count_figures(s)


@large
def next_waiting_bet(s: State) -> None:
    """Go on with the second part of a turn, and then with the third."""
    for figure in (GLEICH, HANGER):
        if s.waiting[figure] != NOBODY:
            ask(s, s.waiting[figure], figure)
            s.waiting[figure] = NOBODY
            return
    if s.bet_this_turn & undecided(s):
        s.part = LAY_AGAIN
        s.turn = s.to_play = first_seat(s, s.showing_side)
    else:
        end_turn(s)


@inner
def bet_in_showdown(s: State, seat: int, figure: int) -> None:
    s.waiting[figure] = seat
    s.last_bet[figure] = side_of(seat)
    s.bet_this_turn |= 1 << figure
    s.active = True


@inner
def pass_in_showdown(s: State, seat: int) -> None:
    if s.players == 4 and seat == first_seat(s, s.showing_side):
        s.turn = s.to_play = seat_at(s, seat, 2)
        return
    if s.part == LAY_AGAIN:
        drop_weaker(s, s.bet_this_turn)
        s.bet_this_turn = 0
    else:
        drop_weaker(s, ~s.bet_this_turn)
        s.part = ANSWER
        for figure in (GLEICH, HANGER):
            if has(s.bet_this_turn, figure):
                note_first_bet(s, figure)
    next_waiting_bet(s)
