"""Names the rule behind a refused Gilten move, by asking the rules' own functions."""

from stammtisch.core.bits import has
from stammtisch.core.cards import SUITS
from stammtisch.core.errors import IllegalMove
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gilten import legal
from stammtisch.games.gilten.cards import PACK, suit_of
from stammtisch.games.gilten.state import BET, CONCEDE, FIGURES, GUT, HOLD, LAY_AGAIN, PASS, SHOWDOWN

CODES = {
    legal.DECIDED: "figure_decided",
    legal.AT_SPIEL_AUS: "at_spiel_aus",
    legal.OWN_LAST_BET: "own_last_bet",
    legal.NO_FIGURE: "no_figure",
    legal.ENOUGH_TO_WIN: "enough_to_win",
    legal.FIFTH_CARD: "fifth_card",
}


def refusal(s: State, seat: int, move: int) -> IllegalMove:
    if move == CONCEDE and not s.staged:
        return IllegalMove("no_conceding")
    if s.bet_on != NOBODY:
        return _answer_refusal(s, seat, move)
    if move in (GUT, HOLD) or (move == PASS and s.phase != SHOWDOWN):
        return IllegalMove("no_bet")
    if move == CONCEDE:
        return IllegalMove("figure_decided", figure="spiel")
    if seat != s.turn and (move < BET or s.phase == SHOWDOWN):
        return IllegalMove("not_your_turn")
    if move < BET:
        if not has(s.hand[seat], move):
            return IllegalMove("not_in_hand", card=PACK.cards[move])
        return IllegalMove("follow_or_trump", suit=SUITS[suit_of(s.trick[s.leader])])
    if s.phase == SHOWDOWN and s.part == LAY_AGAIN:
        return IllegalMove("no_more_bets")
    return _bet_refusal(s, seat, move - BET, s.value[move - BET])


def _bet_refusal(s: State, seat: int, figure: int, value: int) -> IllegalMove:
    return IllegalMove(CODES[legal.may_bet(s, seat, figure, value)], figure=FIGURES[figure])


def _answer_refusal(s: State, seat: int, move: int) -> IllegalMove:
    figure = s.bet_on
    if legal.side_of(seat) == legal.side_of(s.bettor):
        return IllegalMove("await_answer", figure=FIGURES[figure])
    if move == BET + figure:
        return _bet_refusal(s, seat, figure, s.value[figure] + 1)
    if move == HOLD:
        return IllegalMove("no_figure", figure=FIGURES[figure])
    if move == PASS:
        return IllegalMove("no_partner" if s.players == 2 else "no_passing_back")
    return IllegalMove("answer_first", figure=FIGURES[figure])
