"""What Gaigel's moves tell everyone about a hand, and dealing the hidden cards to fit it."""

from stammtisch.core import kernel
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.dice import Dice, below, shuffle
from stammtisch.core.jit import inner
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gaigel.cards import (
    HAND_SIZE,
    KINDS,
    ONE_OF_EACH,
    SEVENS,
    WHOLE_PACK,
    add,
    beaters,
    both_copies,
    join,
    remove,
    suit_of,
    whole_suit,
    without,
)
from stammtisch.games.gaigel.legal import keep_sevens, opening_cards, sevens_held
from stammtisch.games.gaigel.signs import lapse_signs
from stammtisch.games.gaigel.state import HOEHER, LAYOUT

# An entry in a seat's `plays`: five bits each for its card, the card to beat and the Augen in the trick,
# and one for whether its own side had the trick. Cards count from 1.
PLAY_BITS, PLAYS_KEPT = 16, 3
SWAPS, SHUFFLES = 500_000, 10_000  # only a position that cannot be needs more
LED, FIRST_TRICK = NOBODY, KINDS  # in place of a card to beat


@inner
def note_play(s: State, seat: int, card: int) -> None:
    to_beat = FIRST_TRICK if s.tricks_played == 0 else LED if s.trick_size == 1 else s.best_card
    is_ours = s.side[s.best_seat] == s.side[seat]
    play = card + 1 | to_beat + 1 << 5 | min(s.trick_augen, 31) << 10 | is_ours << 15
    s.plays[seat] = (s.plays[seat] & (1 << PLAY_BITS * (PLAYS_KEPT - 1)) - 1) << PLAY_BITS | play


@inner
def past_play(s: State, seat: int, age: int) -> tuple[int, int, int, bool]:
    """One of the seat's last three cards (or NOBODY), and what `note_play` wrote down with it."""
    play: int = s.plays[seat] >> PLAY_BITS * age
    return (play & 31) - 1, (play >> 5 & 31) - 1, play >> 10 & 31, has(play, 15)


@inner
def forget_card(s: State, seat: int, card: int) -> None:
    """Everyone saw this card leave the hand."""
    s.shown[seat] = remove(s.shown[seat], card)
    if s.promised_count[seat] and has(s.promised[seat], card):
        s.promised_count[seat] -= 1
    if s.signing:
        lapse_signs(s, seat, card)


@inner
def promise_sevens(s: State, seat: int) -> None:
    s.promised[seat] = SEVENS
    s.promised_count[seat] = 4


@inner
def note_first_card(s: State, seat: int) -> None:
    """A trump where the first trick forbids one shows a hand of trumps."""
    forbidden = s.opening == HOEHER if seat == s.forehand else s.trumps_barred and seat != s.declarer
    if forbidden and suit_of(s.trick[seat]) == s.trump:
        s.promised[seat] = whole_suit(s.trump)
        s.promised_count[seat] = HAND_SIZE - 1


@inner
def note_following(s: State, seat: int, card: int) -> None:
    """With the stock closed, a card shows what its seat had not got."""
    duty = whole_suit(suit_of(s.trick[s.leader]))
    if not has(duty, card):
        s.lacks[seat] |= duty
        duty = whole_suit(s.trump)
        if not has(duty, card):
            s.lacks[seat] |= duty
    winning = beaters(s.best_card, s.trump)
    if s.must_beat and not has(winning, card):
        s.lacks[seat] |= winning & whole_suit(suit_of(card))


@inner
def lies_covered(s: State, seat: int) -> bool:
    return bool(s.face_down and s.hand_size[seat] < HAND_SIZE)


@inner
def unseen_cards(s: State, viewer: int) -> int:
    """The cards whose place the viewer does not know."""
    seen = s.gone if s.turn_up == NOBODY else add(s.gone, s.turn_up)
    for seat in range(s.players):
        seen = join(seen, s.hand[seat] if seat == viewer else s.shown[seat])
    if viewer != NOBODY and lies_covered(s, viewer):
        seen = add(seen, s.covered[viewer])
    return without(WHOLE_PACK, seen)


@inner
def list_places(s: State, viewer: int, dice: Dice) -> int:
    """Write down the cards that each hidden place of the other seats allows, and count the places."""
    places = 0
    for seat in range(s.players):
        if seat == viewer:
            continue
        promised = s.promised[seat]
        owed = s.promised_count[seat] - count(s.shown[seat] & both_copies(promised))
        if s.tricks_played == 0 and s.trick_size == 0 and s.opening != NOBODY and seat == s.forehand:
            promised, owed = opening_cards(s, s.opening, 0), 1
        for place in range(s.hand_size[seat] - count(s.shown[seat])):
            dice.allowed[places] = (promised if place < owed else ONE_OF_EACH) & ~s.lacks[seat]
            places += 1
        if lies_covered(s, seat):
            allowed = keep_sevens(s, seat, ONE_OF_EACH)
            if seat == s.forehand:
                allowed = opening_cards(s, s.opening, 0)
            elif s.trumps_barred:
                allowed &= ~whole_suit(s.trump)
            dice.allowed[places] = allowed
            places += 1
    return places


@inner
def swap_until_allowed(dice: Dice, places: int, size: int) -> bool:
    """Mend a shuffled pool. Now and then a swap only moves the trouble on, which leads out of dead ends."""
    place, patience = 0, SWAPS
    while place < places and patience:
        card = dice.pool[place]
        if has(dice.allowed[place], card):
            place += 1
            continue
        other, patience = below(dice, size), patience - 1
        if has(dice.allowed[place], dice.pool[other]):
            fits = other >= places or has(dice.allowed[other], card)
            if fits or below(dice, 8) == 0:
                dice.pool[place], dice.pool[other] = dice.pool[other], card
                place = place if fits else min(place, other)
    return place == places


@inner
def hand_out(s: State, viewer: int, dice: Dice) -> bool:
    """Deal the pool in the order of `list_places`. False if five sevens would have ended the deal."""
    place, possible = 0, True
    for seat in range(s.players):
        if seat == viewer:
            continue
        hand = s.shown[seat]
        for _ in range(s.hand_size[seat] - count(hand)):
            hand = add(hand, dice.pool[place])
            place += 1
        s.hand[seat] = hand
        if lies_covered(s, seat):
            s.covered[seat] = dice.pool[place]
            place += 1
        if (s.tricks_played == 0 or seat == s.declarer) and sevens_held(s, seat) == HAND_SIZE:
            possible = False
    for height in range(1, s.stock_size):
        s.stock[height] = dice.pool[place + height - 1]
    return possible or s.turn == NOBODY


@kernel.implements(kernel.sample, LAYOUT)
def sample(s: State, viewer: int, dice: Dice) -> None:
    unseen = unseen_cards(s, viewer)
    size = count(unseen)
    for place in range(size):
        card = lowest(unseen)
        dice.pool[place] = card - KINDS if card >= KINDS else card
        unseen &= unseen - 1
    places = list_places(s, viewer, dice)
    for _ in range(SHUFFLES):
        shuffle(dice, size, size)
        if not swap_until_allowed(dice, places, size):
            break
        if hand_out(s, viewer, dice):
            return
    s.turn = NOBODY
