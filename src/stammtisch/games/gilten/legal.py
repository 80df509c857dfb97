"""Which moves Gilten allows."""

from stammtisch.core import kernel
from stammtisch.core.jit import inner
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gilten.cards import suit_of, whole_suit
from stammtisch.games.gilten.state import (
    BET,
    CONCEDE,
    GLEICH,
    GUT,
    HANGER,
    HOLD,
    LAY_AND_BET,
    LAYOUT,
    PASS,
    SHOWDOWN,
    SPIEL,
    SPIEL_AUS,
    TRICKS,
    UNDECIDED,
    WON,
)

# Why a bet is refused. `refusals.py` puts these into words.
ALLOWED, DECIDED, AT_SPIEL_AUS, OWN_LAST_BET, NO_FIGURE, ENOUGH_TO_WIN, FIFTH_CARD = range(7)


@inner
def side_of(seat: int) -> int:
    return seat & 1


@inner
def strength(s: State, seat: int, figure: int) -> int:
    found: int = s.gleich[seat] if figure == GLEICH else s.hanger[seat]
    return found


@inner
def may_hold(s: State, seat: int, figure: int) -> bool:
    return bool(s.free_betting) or figure == SPIEL or strength(s, seat, figure) > 0


@inner
def following(s: State) -> int:
    """The led suit and trumps."""
    return whole_suit(suit_of(s.trick[s.leader])) | whole_suit(s.trump)


@inner
def playable(s: State, seat: int) -> int:
    hand: int = s.hand[seat]
    holds_led_suit = s.trick_size and hand & whole_suit(suit_of(s.trick[s.leader]))
    return hand & following(s) if holds_led_suit else hand


@inner
def in_fifth_trick(s: State) -> bool:
    return bool(s.tricks_played == 4 and s.trick_size > 0)


@inner
def score_for_limit(s: State, side: int, figure: int) -> int:
    """In the showdown, a side's Spiel and its other waiting bet count as scored."""
    score: int = s.score[side]
    if s.phase == SHOWDOWN:
        if s.fate[SPIEL] == WON and s.spiel_winner == side:
            score += s.value[SPIEL]
        other = GLEICH + HANGER - figure
        if s.waiting[other] != NOBODY and s.showing_side == side:
            score += s.value[other]
    return score


@inner
def may_bet(s: State, seat: int, figure: int, value: int) -> int:
    """Whether the seat may propose to raise a figure from this value."""
    if s.fate[figure] != UNDECIDED:
        return DECIDED
    if value == SPIEL_AUS:
        return AT_SPIEL_AUS
    if s.last_bet[figure] == side_of(seat):
        return OWN_LAST_BET
    if s.free_betting:
        return ALLOWED
    if not may_hold(s, seat, figure):
        return NO_FIGURE
    if score_for_limit(s, side_of(seat), figure) + value >= s.target:
        return ENOUGH_TO_WIN
    if figure == SPIEL and in_fifth_trick(s):
        fifth_card = s.hand[seat] if s.hand[seat] else 1 << s.trick[seat]
        if not fifth_card & following(s):
            return FIFTH_CARD
    return ALLOWED


@inner
def gut_loses_match(s: State) -> bool:
    """Whether the bettors reach the target if the bet is given up. Only free betting allows such a bet."""
    return bool(s.bet_on != NOBODY and s.score[side_of(s.bettor)] + s.value[s.bet_on] >= s.target)


@inner
def bets(s: State, seat: int) -> int:
    moves = 0
    for figure in range(3):
        moves |= (may_bet(s, seat, figure, s.value[figure]) == ALLOWED) << BET + figure
    return moves


@inner
def answers(s: State, seat: int) -> int:
    if side_of(seat) == side_of(s.bettor):
        return 0
    figure: int = s.bet_on
    moves = 1 << GUT | may_hold(s, seat, figure) << HOLD
    moves |= (may_bet(s, seat, figure, s.value[figure] + 1) == ALLOWED) << BET + figure
    return moves | 1 << PASS if s.players == 4 and seat == s.turn and not s.passed else moves


@kernel.implements(kernel.legal, LAYOUT)
def legal(s: State, seat: int) -> int:
    if s.turn == NOBODY:
        return 0
    if s.bet_on != NOBODY:
        return answers(s, seat)
    if s.phase == TRICKS:
        moves = bets(s, seat) | 1 << CONCEDE if s.staged else bets(s, seat)
        return moves | playable(s, seat) if seat == s.turn else moves
    if seat != s.turn:
        return 0
    hand: int = s.hand[seat]
    return hand | 1 << PASS | (bets(s, seat) if s.part == LAY_AND_BET else 0)


@kernel.implements(kernel.choices, LAYOUT)
def choices(s: State) -> int:
    return kernel.legal(s, s.turn)


@kernel.implements(kernel.claim, LAYOUT)
def claim(s: State, seat: int) -> int:
    return NOBODY


@kernel.implements(kernel.settle_claims, LAYOUT)
def settle_claims(s: State) -> None:
    """Gilten has none: its deals end by themselves."""
