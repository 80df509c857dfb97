"""What Gaigel's moves do."""

from typing import Any

from stammtisch.core import kernel
from stammtisch.core.bits import count, has
from stammtisch.core.dice import Dice
from stammtisch.core.jit import inner
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_after, seat_at
from stammtisch.games.gaigel.cards import (
    AUGEN,
    DECK_SIZE,
    HAND_SIZE,
    KINDS,
    KOENIG,
    ONE_OF_EACH,
    RANKS,
    SEVEN,
    add,
    beaters,
    both_copies,
    join,
    pair_of,
    remove,
    suit_of,
    whole_suit,
)
from stammtisch.games.gaigel.ending import best_side, gain, lose, overdue_side, win
from stammtisch.games.gaigel.knowledge import (
    forget_card,
    note_first_card,
    note_following,
    note_play,
    promise_sevens,
)
from stammtisch.games.gaigel.legal import sevens_held, stock_open, unmelded_pairs
from stammtisch.games.gaigel.state import (
    ALTE,
    AUS,
    COUNT,
    DISSLE,
    DISSLE_FAILED,
    ELFEN,
    FIVE_SEVENS,
    HOEHER,
    LAYOUT,
    MELD,
    OPEN,
    OUT,
    RESERVE,
    ROB,
    SIEBENER,
    UEBERGAIGELT,
    UNTERGAIGELT,
)


@kernel.implements(kernel.fresh_deck, LAYOUT)
def fresh_deck(s: State, dice: Dice) -> tuple[int, int]:
    for card in range(KINDS):
        dice.pool[card] = dice.pool[card + KINDS] = card
    return DECK_SIZE, DECK_SIZE


@kernel.implements(kernel.start, LAYOUT)
def start(s: State, deck: Any) -> None:
    players = s.players
    first_packet = HAND_SIZE if s.knock else 3
    turn_up_place = first_packet * players
    s.turn_up = deck[turn_up_place]
    s.trump = suit_of(s.turn_up)
    s.stock_size = DECK_SIZE - HAND_SIZE * players
    for height in range(1, s.stock_size):
        s.stock[height] = deck[DECK_SIZE - height]
    s.forehand = s.leader = s.turn = seat_at(s, s.dealer, players - 1 if s.forehand_left else 1)
    s.opening = s.declarer = s.reserved_by = s.melding = s.first_out = NOBODY
    s.reason = s.winner = s.at_fault = NOBODY
    seat = s.dealer
    for order in range(players):
        seat = seat_after(s, seat)
        hand = 0
        for place in range(first_packet):
            hand = add(hand, deck[order * first_packet + place])
        for place in range(HAND_SIZE - first_packet):
            hand = add(hand, deck[turn_up_place + 1 + order * 2 + place])
        s.hand[seat] = hand
        s.hand_size[seat] = HAND_SIZE
        if sevens_held(s, seat) == HAND_SIZE:
            win(s, FIVE_SEVENS, s.side[seat])


@inner
def first_trick_winner(s: State) -> int:
    """Trumps have no power here: the opening decides."""
    forehand: int = s.forehand
    led = s.trick[forehand]
    winner, to_beat = forehand, led
    if s.opening == ELFEN:
        return winner
    if s.opening == DISSLE:
        winner, to_beat = seat_after(s, forehand), -1
    for steps in range(1, s.players):
        seat = seat_at(s, forehand, steps)
        card = s.trick[seat]
        if card == led if s.opening == ALTE else suit_of(card) == suit_of(led) and card > to_beat:
            winner, to_beat = seat, card
    return winner


@inner
def show_card(s: State, seat: int, card: int) -> None:
    note_play(s, seat, card)
    s.trick[seat] = card
    s.trick_augen += AUGEN[card]
    s.gone = add(s.gone, card)
    forget_card(s, seat, card)


@inner
def draw(s: State) -> None:
    """Everyone draws a card, the winner of the trick first."""
    seat = s.leader
    for _ in range(s.players):
        s.stock_size -= 1
        card = s.stock[s.stock_size]
        if s.stock_size == 0:
            card, s.turn_up = s.turn_up, NOBODY
            s.shown[seat] = add(s.shown[seat], card)
        s.hand[seat] = add(s.hand[seat], card)
        s.hand_size[seat] += 1
        seat = seat_after(s, seat)


@inner
def settle_sevens(s: State) -> None:
    side = s.side[s.declarer]
    if sevens_held(s, s.declarer) == HAND_SIZE:
        win(s, OUT if s.sides_out else FIVE_SEVENS, s.first_out if s.sides_out else side)
    elif not stock_open(s):
        lose(s, DISSLE_FAILED, side)


@inner
def complete_trick(s: State, winner: int) -> None:
    side = s.side[winner]
    s.tricks_played += 1
    s.tricks[winner] += 1
    s.latest_trick[side] = s.tricks_played
    gain(s, side, s.trick_augen)
    s.trick_size = s.trick_augen = 0
    s.leader = s.turn = winner
    overdue = overdue_side(s, side)
    no_cards_left = s.hand_size[winner] == 0
    if overdue != NOBODY:
        lose(s, UEBERGAIGELT, overdue)
    elif winner == s.declarer:
        lose(s, DISSLE_FAILED, side)
    elif s.sides_out and (s.auto_out or no_cards_left):
        kernel.settle_claims(s)
    elif no_cards_left:
        s.augen[side] += s.last_trick_augen
        win(s, COUNT, best_side(s, NOBODY))
    elif stock_open(s):
        draw(s)
        if s.declarer != NOBODY:
            settle_sevens(s)


@inner
def play_to_first_trick(s: State, seat: int, card: int) -> None:
    s.covered[seat] = card
    if s.face_down and s.trick_size < s.players:
        return
    for steps in range(0 if s.face_down else s.trick_size - 1, s.trick_size):
        owner = seat_at(s, s.forehand, steps)
        show_card(s, owner, s.covered[owner])
        note_first_card(s, owner)
        s.covered[owner] = 0
    s.face_down = False
    if s.trick_size == s.players:
        s.best_seat = first_trick_winner(s)


@inner
def play_card(s: State, seat: int, card: int) -> None:
    s.hand[seat] = remove(s.hand[seat], card)
    s.hand_size[seat] -= 1
    s.melded[seat] = remove(s.melded[seat], card)
    s.melding, s.owed[seat] = NOBODY, 0
    s.trick_size += 1
    s.turn = seat_after(s, seat)
    if s.tricks_played == 0:
        play_to_first_trick(s, seat, card)
    else:
        show_card(s, seat, card)
        if s.trick_size == 1:
            s.due = s.sides_out
        elif not stock_open(s):
            note_following(s, seat, card)
        takes_lead = (s.trick_size == 1) | has(beaters(s.best_card, s.trump), card)
        s.best_card = card if takes_lead else s.best_card
        s.best_seat = seat if takes_lead else s.best_seat
    if s.trick_size == s.players:
        complete_trick(s, s.best_seat)


@inner
def meld(s: State, seat: int, suit: int) -> None:
    pairs = count(unmelded_pairs(s, seat) & both_copies(whole_suit(suit)))
    augen = pairs * (40 if suit == s.trump else 20)
    s.melded[seat] = join(s.melded[seat], pair_of(suit) if pairs == 1 else both_copies(pair_of(suit)))
    s.shown[seat] |= s.melded[seat]
    s.meld_augen[seat] += augen << 8 * suit
    s.owed[seat] = pair_of(suit)
    if seat == s.turn:
        s.melding = suit
        if s.trick_size and not stock_open(s):
            note_following(s, seat, suit * RANKS + KOENIG)  # playable whenever the Ober is
    gain(s, s.side[seat], augen)
    if s.auto_out:
        kernel.settle_claims(s)


@inner
def rob(s: State, seat: int) -> None:
    diss = s.trump * RANKS + SEVEN
    forget_card(s, seat, diss)
    s.hand[seat] = add(remove(s.hand[seat], diss), s.turn_up)
    s.shown[seat] = add(s.shown[seat], s.turn_up)
    s.turn_up = diss


@kernel.implements(kernel.apply, LAYOUT)
def apply(s: State, seat: int, move: int) -> None:
    if has(ONE_OF_EACH, move):
        play_card(s, seat, move)
    elif move < MELD:
        s.opening = move - OPEN
        s.face_down = s.opening in (ALTE, HOEHER)
        if s.opening == DISSLE:
            s.declarer = seat
    elif move < SIEBENER:
        meld(s, seat, move - MELD)
    elif move == SIEBENER:
        s.declarer = seat
        promise_sevens(s, seat)
    elif move == ROB:
        rob(s, seat)
    elif move == RESERVE:
        s.reserved_by = seat
        s.shown[seat] |= 1 << s.trump * RANKS + SEVEN
    elif move == AUS and has(s.sides_out, s.side[seat]):
        win(s, OUT, s.side[seat])
    else:
        lose(s, UNTERGAIGELT, s.side[seat])
