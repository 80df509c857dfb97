"""What Gilten's moves do."""

from typing import Any

from stammtisch.core import kernel
from stammtisch.core.bits import has
from stammtisch.core.dice import Dice
from stammtisch.core.jit import inner
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_after, seat_at
from stammtisch.games.gilten.cards import DECK_SIZE, HAND_SIZE, beaters, suit_of
from stammtisch.games.gilten.knowledge import give_hand, note_bet, note_following, note_play
from stammtisch.games.gilten.legal import side_of
from stammtisch.games.gilten.scoring import award, count_figures, settle_both_gestrichen
from stammtisch.games.gilten.showdown import (
    ask,
    begin_turn,
    bet_in_showdown,
    next_waiting_bet,
    note_first_bet,
    pass_in_showdown,
    undecided,
)
from stammtisch.games.gilten.state import (
    BET,
    CONCEDE,
    GUT,
    HOLD,
    LAYOUT,
    PASS,
    SHOWDOWN,
    SPIEL,
    TRICKS,
    UNDECIDED,
    WON,
)


@kernel.implements(kernel.fresh_deck, LAYOUT)
def fresh_deck(s: State, dice: Dice) -> tuple[int, int]:
    for card in range(DECK_SIZE):
        dice.pool[card] = card
    return DECK_SIZE, HAND_SIZE * s.players + 1


@kernel.implements(kernel.start, LAYOUT)
def start(s: State, deck: Any) -> None:
    seat = s.dealer
    for order in range(s.players):
        seat = seat_after(s, seat)
        two, three = 2 * order, 2 * s.players + 3 * order
        packet = 1 << deck[two] | 1 << deck[two + 1]
        give_hand(s, seat, packet | 1 << deck[three] | 1 << deck[three + 1] | 1 << deck[three + 2])
    turn_up_and_begin(s, deck[HAND_SIZE * s.players])


@inner
def turn_up_and_begin(s: State, turn_up: int) -> None:
    s.turn_up = turn_up
    s.trump = suit_of(turn_up)
    s.turn = s.to_play = s.leader = seat_after(s, s.dealer)
    s.winner = s.bet_on = s.spiel_winner = NOBODY
    for figure in range(3):
        s.value[figure] = 1
        s.last_bet[figure] = s.fate_side[figure] = s.dropped_by[figure] = NOBODY
        s.waiting[figure] = s.holder[figure] = NOBODY
    settle_both_gestrichen(s)


@inner
def play_card(s: State, seat: int, card: int) -> None:
    s.trick[seat] = card
    s.trick_size += 1
    note_following(s, seat, card)
    takes_lead = (s.trick_size == 1) | has(beaters(s.best_card, s.trump), card)
    note_play(s, seat, card, takes_lead)
    s.best_card = card if takes_lead else s.best_card
    s.best_seat = seat if takes_lead else s.best_seat
    s.turn = s.to_play = seat_after(s, seat)
    if s.trick_size == s.players:
        winner = s.turn = s.to_play = s.leader = s.best_seat
        side = side_of(winner)
        s.trick_size = 0
        s.tricks_played += 1
        s.tricks[winner] += 1
        if s.tricks[side] + s.tricks[side + 2] == 3:
            s.fate[SPIEL], s.fate_side[SPIEL], s.spiel_winner = WON, side, side


@inner
def give_up(s: State, figure: int, seat: int) -> None:
    """By `gut` or `concede`, the other side scores a figure at once."""
    if figure == SPIEL:
        s.spiel_winner = 1 - side_of(seat)
    award(s, figure, 1 - side_of(seat))
    settle_both_gestrichen(s)


@inner
def answer(s: State, seat: int, move: int) -> None:
    figure = s.bet_on
    s.bet_on = NOBODY
    s.turn = s.to_play
    if move == GUT:
        give_up(s, figure, seat)
        return
    s.value[figure] += 1
    s.claims[seat] |= 1 << figure
    s.holder[figure] = seat
    if move != HOLD:
        note_bet(s, seat, figure)
        ask(s, seat, figure)


@kernel.implements(kernel.apply, LAYOUT)
def apply(s: State, seat: int, move: int) -> None:
    if move < BET:
        s.hand[seat] ^= 1 << move
        s.row[seat] |= 1 << move
        if s.phase == TRICKS:
            play_card(s, seat, move)
        else:
            s.active = True
    elif s.bet_on != NOBODY:
        if move == PASS:
            s.turn, s.passed = seat_at(s, seat, 2), True
            s.passers[s.bet_on] |= 1 << seat
            return
        answer(s, seat, move)
        if s.phase == SHOWDOWN and s.bet_on == NOBODY:
            next_waiting_bet(s)
    elif move == PASS:
        pass_in_showdown(s, seat)
    elif move == CONCEDE:
        give_up(s, SPIEL, seat)
    else:
        note_bet(s, seat, move - BET)
        if s.phase == TRICKS:
            note_first_bet(s, move - BET)
            ask(s, seat, move - BET)
        else:
            bet_in_showdown(s, seat, move - BET)
    if s.phase == TRICKS and s.fate[SPIEL] != UNDECIDED:
        if s.staged and undecided(s):
            begin_turn(s, s.spiel_winner)
        else:
            count_figures(s)
