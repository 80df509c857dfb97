"""Names the rule behind a refused Gaigel move, by asking the rules' own functions."""

from stammtisch.core.bits import has, lowest
from stammtisch.core.cards import SUITS
from stammtisch.core.errors import IllegalMove
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gaigel import legal
from stammtisch.games.gaigel.cards import KINDS, ONE_OF_EACH, PACK, suit_of
from stammtisch.games.gaigel.state import AUS, HOEHER, MELD, OPEN, OPENINGS, RESERVE, ROB, SIEBENER

CODES = {
    legal.NEEDS_TRICK: "needs_trick",
    legal.ONLY_ON_LEAD: "only_on_lead",
    legal.STOCK_CLOSED: "stock_closed",
    legal.NO_DISS: "no_diss",
    legal.SEVEN_TURNED_UP: "seven_turned_up",
    legal.RESERVED: "reserved",
    legal.NO_PARTNER: "no_partner",
    legal.ALREADY_RESERVED: "already_reserved",
    legal.NO_PAIR: "no_pair",
    legal.SUIT_MELDED: "suit_melded",
    legal.PAIR_NOT_PLAYABLE: "pair_not_playable",
    legal.DECLARERS_SIDE: "declarers_side",
    legal.COUNTED_FOR_YOU: "counted_for_you",
    legal.SIEBENER_TOO_LATE: "siebener_too_late",
    legal.ALREADY_DECLARED: "already_declared",
    legal.NOT_FOUR_SEVENS: "not_four_sevens",
    legal.PAIR_OWED: "pair_owed",
}


def refusal(s: State, seat: int, move: int) -> IllegalMove:
    if move == AUS:
        return IllegalMove(CODES[legal.may_call_aus(s, seat)])
    if seat != s.turn:
        if s.meld_any_time and MELD <= move < SIEBENER:
            return _coded(s, legal.may_meld(s, seat, move - MELD, 0), move - MELD)
        return IllegalMove("not_your_turn")
    if OPEN <= move < MELD:
        return _opening_refusal(s, move - OPEN) if s.opening == NOBODY else IllegalMove("already_opened")
    if move < KINDS and not has(s.hand[seat], move):
        return IllegalMove("not_in_hand", card=PACK.cards[move])
    if s.opening == NOBODY:
        return IllegalMove("open_first")
    cards = legal.playable(s, seat)
    if move < KINDS and not has(cards, move):
        return _card_refusal(s, seat, move)
    if cards & s.owed[seat]:
        return IllegalMove("play_melded", suit=SUITS[suit_of(lowest(s.owed[seat]))])
    if move == SIEBENER:
        return IllegalMove(CODES[legal.may_say_siebener(s, seat)])
    if move in (ROB, RESERVE):
        return _coded(s, legal.may_rob(s, seat) or legal.may_reserve(s), s.trump)
    return _coded(s, legal.may_meld(s, seat, move - MELD, cards), move - MELD)


def code_of(s: State, reason: int) -> str:
    return "needs_own_trick" if reason == legal.NEEDS_TRICK and s.own_trick else CODES[reason]


def _coded(s: State, reason: int, suit: int) -> IllegalMove:
    return IllegalMove(code_of(s, reason), suit=SUITS[suit])


def _opening_refusal(s: State, opening: int) -> IllegalMove:
    code = "lead_plain_card" if opening == HOEHER else "lead_ace" if s.trump_ace_opens else "lead_plain_ace"
    return IllegalMove(code, opening=OPENINGS[opening])


def _card_refusal(s: State, seat: int, card: int) -> IllegalMove:
    cards = legal.keep_sevens(s, seat, s.hand[seat] & ONE_OF_EACH)
    if not has(cards, card):
        return IllegalMove("keep_sevens")
    if s.tricks_played == 0:
        return IllegalMove("trumps_barred") if s.trick_size else _opening_refusal(s, s.opening)
    following = legal.must_follow(s, cards)
    if has(following, card):
        return IllegalMove("must_beat", card=PACK.cards[s.best_card])
    led = suit_of(s.trick[s.leader])
    can_follow = suit_of(following.bit_length() - 1) == led
    return IllegalMove("must_follow" if can_follow else "must_trump", suit=SUITS[led])
