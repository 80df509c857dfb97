"""A seat's knowledge of a Gilten deal as network inputs. Shipped weights depend on every bit's place."""

from stammtisch.core import kernel
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.features import Bits, one_of, renamed, steps
from stammtisch.core.jit import inner
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_after, seat_at
from stammtisch.games.gilten.cards import (
    RANKS,
    WHOLE_PACK,
    beaters,
    gleich_of,
    hanger_of,
    suit_of,
    whole_suit,
)
from stammtisch.games.gilten.knowledge import unseen_cards
from stammtisch.games.gilten.legal import side_of, strength
from stammtisch.games.gilten.showdown import showing
from stammtisch.games.gilten.signs import FIRST_SUIT_SIGN
from stammtisch.games.gilten.state import (
    GLEICH,
    HANGER,
    LAYOUT,
    SHOWDOWN,
    SIGN_COUNT,
    SPIEL,
    SPIEL_AUS,
    TRICKS,
    UNDECIDED,
    WON,
)


@kernel.implements(kernel.suit_key, LAYOUT)
def suit_key(s: State, seat: int, suit: int) -> int:
    is_led = s.trick_size > 0 and suit_of(s.trick[s.leader]) == suit
    held, unseen = s.hand[seat] >> RANKS * suit & 0xFF, unseen_cards(s, seat) >> RANKS * suit & 0xFF
    key: int = is_led << 16 | held << 8 | unseen
    return key


@kernel.implements(kernel.renamed_moves, LAYOUT)
def renamed_moves(s: State, moves: int, order: int) -> int:
    return renamed(moves, order, RANKS) | moves & ~WHOLE_PACK


@inner
def planes(first: int, second: int, order: int) -> int:
    return renamed(first, order, RANKS) | renamed(second, order, RANKS) << 32


@inner
def about_seat(s: State, seat: int, other: int, order: int) -> int:
    """20 bits: the signs seen from another seat, the suits that it lacks, and its bets."""
    signs: int = s.signs_seen[seat] >> other * SIGN_COUNT & (1 << SIGN_COUNT) - 1
    suit_signs = renamed(signs >> FIRST_SUIT_SIGN, order, 1) << FIRST_SUIT_SIGN
    lacks = 0
    for suit in range(4):
        lacks |= has(s.lacks[other], suit * RANKS) << suit
    told: int = signs & ~(0b1111 << FIRST_SUIT_SIGN) | suit_signs
    told |= renamed(lacks, order, 1) << 12 | s.claims[other] << 16 | (s.to_play == other) << 19
    return int(told)


@inner
def about_figure(s: State, seat: int, figure: int) -> int:
    """21 bits: what a figure is worth, who has bet it, and whose match it would decide."""
    side, value, live = side_of(seat), s.value[figure], s.fate[figure] == UNDECIDED
    if not live and s.fate[figure] != WON and s.dropped_by[figure] == NOBODY:
        return 1 << 20
    ours = s.fate_side[figure] == side or s.dropped_by[figure] == 1 - side
    we_need, they_need = s.target - s.score[side], s.target - s.score[1 - side]
    worth = 99 if value == SPIEL_AUS else value
    bits: int = (
        steps(value - 1, 7) | (s.last_bet[figure] == side) << 7 | (s.last_bet[figure] == 1 - side) << 8
    )
    bits |= (s.bet_on == figure) << 9 | (s.waiting[figure] != NOBODY) << 10
    bits |= (not live and ours) << 11 | (not live and not ours) << 12
    bits |= (worth >= we_need) << 13 | (worth >= they_need) << 14
    bits |= (worth + 1 >= we_need) << 15 | (worth + 1 >= they_need) << 16
    bits |= (s.bet_order[figure] == 1) << 17 | (s.bet_order[figure] == 2) << 18
    return int(bits | has(s.claims[seat], figure) << 19)


@inner
def about_strength(s: State, seat: int, figure: int) -> int:
    """40 bits: the seat's own figure, what the others show, and how these compare."""
    side, own = side_of(seat), strength(s, seat, figure)
    ours, theirs = showing(s, side, figure), showing(s, 1 - side, figure)
    bits = steps(own, 18) | (own > 24) << 18 | steps((theirs + 1) // 2, 9) << 19
    bits |= (own > theirs) << 28 | (own < theirs) << 29 | (ours > theirs) << 30 | (ours < theirs) << 31
    bits |= (ours > own) << 32 | (ours == own) << 33 | (s.frozen[figure] > 0) << 34
    return int(bits | steps((ours + 3) // 4, 5) << 35)


@kernel.implements(kernel.observe, LAYOUT)
def observe(s: State, seat: int, order: int, bits: Bits) -> None:
    side, hand, four = side_of(seat), s.hand[seat], s.players == 4
    after, unseen = seat_after(s, seat), unseen_cards(s, seat)
    partner, before = seat_at(s, seat, 2), seat_at(s, seat, s.players - 1)
    contested = s.trick_size > 0 and s.phase == TRICKS

    # While tricks are played: the cards that take the lead, and those that top their suit.
    # In the showdown: the cards of the seat's Gleich, and of its Hanger.
    first = hand & beaters(s.best_card, s.trump) if contested else 0
    second, cards = 0, hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if s.phase == SHOWDOWN:
            rest = (hand | s.row[seat]) ^ 1 << card
            first |= (gleich_of(rest) < s.gleich[seat]) << card
            second |= (hanger_of(rest) < s.hanger[seat]) << card
        else:
            second |= (unseen & beaters(card, suit_of(card)) == 0) << card

    trick = renamed(1 << suit_of(s.trick[s.leader]), order, 1) if contested else 0
    trick |= steps(s.trick_size if contested else 0, 3) << 4
    trick |= (contested and side_of(s.best_seat) == side) << 7 | (
        contested and side_of(s.best_seat) != side
    ) << 8
    trick |= (
        steps(s.tricks[side] + s.tricks[side + 2], 2) << 9
        | steps(s.tricks[1 - side] + s.tricks[3 - side], 2) << 11
    )
    trick |= (
        (s.to_play == seat) << 13
        | (s.leader == seat) << 14
        | steps(count(hand & whole_suit(s.trump)), 4) << 15
    )
    stage = four | s.staged << 1 | (s.bet_on != NOBODY) << 2 | (s.bet_on != NOBODY and s.passed) << 3
    if s.phase == SHOWDOWN:
        stage |= (
            one_of(s.part) << 4 | (s.spiel_winner == side) << 7 | s.active << 8 | (s.quiet_turns > 0) << 9
        )
    stage |= one_of(seat_at(s, s.dealer, (s.players - seat) % s.players)) << 10
    needs = steps(s.target - s.score[side] - 1, 14) | steps(s.target - s.score[1 - side] - 1, 14) << 14

    bits[0] = planes(hand, s.row[seat], order)
    bits[1] = planes(s.row[after], 1 << s.best_card if contested else 0, order)
    bits[2] = planes(s.row[partner], s.row[before], order) if four else 0
    bits[3] = planes(first, second, order) if s.phase == TRICKS else 0
    bits[4] = 0 if s.phase == TRICKS else planes(first, second, order)
    bits[5] = about_seat(s, seat, after, order) | renamed(1 << s.trump, order, 1) << 60
    if four:
        bits[5] |= about_seat(s, seat, partner, order) << 20 | about_seat(s, seat, before, order) << 40
    bits[6] = (
        about_figure(s, seat, GLEICH)
        | about_figure(s, seat, HANGER) << 21
        | about_figure(s, seat, SPIEL) << 42
    )
    bits[7] = about_strength(s, seat, GLEICH) | trick << 40
    bits[8] = about_strength(s, seat, HANGER) | stage << 40 | one_of(s.turn_up % RANKS) << 54
    bits[9] = needs | steps(s.score[side] - s.score[1 - side] + 8, 16) << 28
