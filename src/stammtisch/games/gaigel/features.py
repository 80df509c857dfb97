"""A seat's knowledge of a Gaigel deal as network inputs. Shipped weights depend on every bit's place."""

from stammtisch.core import kernel
from stammtisch.core.bits import has, lowest
from stammtisch.core.features import Bits, one_of, renamed, steps
from stammtisch.core.jit import inner
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_at
from stammtisch.games.gaigel.cards import (
    AUGEN,
    KINDS,
    ONE_OF_EACH,
    RANKS,
    beaters,
    both_copies,
    rank_of,
    suit_of,
    whole_suit,
)
from stammtisch.games.gaigel.knowledge import unseen_cards
from stammtisch.games.gaigel.legal import sevens_held, unmelded_pairs
from stammtisch.games.gaigel.state import GOAL, LAYOUT, MELD, SIGN_COUNT


@kernel.implements(kernel.suit_key, LAYOUT)
def suit_key(s: State, seat: int, suit: int) -> int:
    held = (s.hand[seat] & both_copies(whole_suit(suit))) >> RANKS * suit
    gone = (s.gone & both_copies(whole_suit(suit))) >> RANKS * suit
    is_led = s.trick_size > 0 and not s.face_down and suit_of(s.trick[s.leader]) == suit
    key: int = is_led << 50 | (held & 63) << 40 | (held >> KINDS) << 32 | gone
    return key


@kernel.implements(kernel.renamed_moves, LAYOUT)
def renamed_moves(s: State, moves: int, order: int) -> int:
    melds = renamed(moves >> MELD, order, 1) << MELD
    return renamed(moves, order, RANKS) | melds | moves & ~(ONE_OF_EACH | 0b1111 << MELD)


@inner
def planes(first: int, second: int, order: int) -> int:
    """Two sets of cards in the low 48 bits of a word."""
    return renamed(first, order, RANKS) | renamed(second, order, RANKS) << KINDS


@inner
def augen_steps(augen: int) -> int:
    """16 bits, finer towards 101."""
    return steps((augen + 9) // 10 if augen <= 60 else (augen - 57) // 4 + 6, 16)


@inner
def signs_of(s: State, seat: int, giver: int, order: int) -> int:
    signs: int = s.signs_seen[seat] >> giver * SIGN_COUNT
    return renamed(signs, order, 1) | signs & 1 << 4


@inner
def standings(s: State, side: int) -> tuple[int, int, bool]:
    """The most and the fewest Augen of the other sides, and whether one of them has no trick."""
    most, fewest, trickless = 0, 999, False
    for other in range(s.sides):
        if other != side:
            most, fewest = max(most, s.augen[other]), min(fewest, s.augen[other])
            trickless |= s.latest_trick[other] == 0
    return most, fewest, trickless


@inner
def house_rules(s: State) -> int:
    rules: int = s.trump_ace_opens | s.trumps_barred << 1 | s.meld_on_lead << 2 | s.suit_melds_once << 3
    rules |= s.own_trick << 4 | s.rob_on_lead << 5 | s.must_beat << 6 | (s.last_trick_augen > 0) << 7
    rules |= s.marks_count << 8 | s.by_points << 9
    rules |= one_of(s.players - 2) << 10 | (s.sides > 2) << 15
    return int(rules)


@kernel.implements(kernel.observe, LAYOUT)
def observe(s: State, seat: int, order: int, bits: Bits) -> None:
    side, hand, unseen = s.side[seat], s.hand[seat], unseen_cards(s, seat)
    visible = s.trick_size > 0 and not s.face_down
    contested = s.trick_size > 0 and s.tricks_played > 0
    our_shown = their_shown = our_trick = their_trick = our_lacks = next_lacks = their_lacks = 0
    our_signs = next_signs = their_signs = threats = foes_to_come = partners_to_come = 0
    for distance in range(1, s.players):
        other = seat_at(s, seat, distance)
        has_played = (other - s.leader + (s.players if other < s.leader else 0)) < s.trick_size
        card = 1 << s.trick[other] if has_played and visible else 0
        if s.side[other] == side:
            our_shown |= s.shown[other]
            our_trick |= card
            our_lacks |= s.lacks[other]
            our_signs |= signs_of(s, seat, other, order)
            partners_to_come += not has_played
            continue
        their_shown |= s.shown[other]
        their_trick |= card
        if distance == 1:
            next_lacks, next_signs = s.lacks[other], signs_of(s, seat, other, order)
        else:
            their_lacks |= s.lacks[other]
            their_signs |= signs_of(s, seat, other, order)
        if not has_played:
            foes_to_come += 1
            threats |= s.shown[other] | unseen & ~s.lacks[other]

    taking = hand & beaters(s.best_card, s.trump) if contested else 0
    leading_side = s.side[s.best_seat] if contested else NOBODY
    highest = takes_us_out = takes_them_out = 0
    cards = hand & ONE_OF_EACH
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        highest |= (threats & beaters(card, suit_of(card)) == 0) << card
        taker = side if has(taking, card) or not contested else leading_side
        goes_out = (s.augen[taker] + s.trick_augen + AUGEN[card] >= GOAL) << card
        takes_us_out |= goes_out if taker == side else 0
        takes_them_out |= 0 if taker == side else goes_out

    most, fewest, trickless = standings(s, side)
    best = 1 << s.best_card if contested else 1 << s.trick[s.leader] if visible else 0
    safe = contested and not threats & beaters(s.best_card, suit_of(s.best_card))
    led = renamed(1 << suit_of(s.trick[s.leader]), order, 1) if visible else 0
    turn_up = one_of(NOBODY if s.turn_up == NOBODY else rank_of(s.turn_up))
    pairs = renamed(unmelded_pairs(s, seat), order, RANKS)
    draws = s.stock_size // s.players
    declarer = (
        NOBODY if s.declarer == NOBODY else 0 if s.declarer == seat else 1 + (s.side[s.declarer] != side)
    )
    reserved = NOBODY if s.reserved_by == NOBODY else int(s.side[s.reserved_by] != side)

    trick = led | steps(s.trick_size, 5) << 4 | steps(foes_to_come, 4) << 9 | (partners_to_come > 0) << 13
    trick |= (leading_side == side) << 14 | (contested and leading_side != side) << 15
    stage = steps(draws if draws < 6 else 3 + draws // 2, 11) | steps(5 - s.hand_size[seat], 4) << 11
    opening = one_of(s.opening + 1 if s.tricks_played == 0 else NOBODY) | turn_up << 5
    opening |= one_of(reserved) << 11 | (s.melding != NOBODY) << 13 | safe << 14
    won = (s.tricks[seat] > 0) | (s.latest_trick[side] > 0) << 1 | trickless << 2
    sevens = one_of(declarer) | (contested and s.best_seat == s.declarer) << 3
    sevens |= steps(sevens_held(s, seat), 4) << 4

    bits[0] = planes(hand, hand >> KINDS, order) | augen_steps(s.augen[side]) << 48
    bits[1] = planes(unseen, unseen >> KINDS, order) | augen_steps(most) << 48
    bits[2] = planes(our_shown, their_shown, order) | trick << 48
    bits[3] = planes(our_trick, their_trick, order) | steps((s.trick_augen + 1) // 3, 15) << 48
    bits[4] = planes(best, taking, order) | stage << 48
    bits[5] = planes(highest, s.melded[seat], order) | opening << 48
    bits[6] = planes(takes_us_out, takes_them_out, order) | house_rules(s) << 48
    bits[7] = planes(next_lacks, their_lacks, order) | (our_signs | next_signs << 5 | their_signs << 10) << 48
    bits[8] = renamed(our_lacks, order, RANKS) | pairs << 24 | sevens << 48 | won << 56
    bits[8] |= renamed(1 << s.trump, order, 1) << 59
    bits[9] = augen_steps(fewest) if s.sides > 2 else 0
