"""A seat's knowledge of a Gaigel deal as network inputs."""

from stammtisch.bots import hooks
from stammtisch.bots.gaigel.sense import threats
from stammtisch.bots.inputs import Bits, Fields, bits, one_of, put, renamed, steps
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.jit import inner, large
from stammtisch.core.kernel import implements
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_at
from stammtisch.games.gaigel.cards import (
    ACES,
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
from stammtisch.games.gaigel.knowledge import FIRST_TRICK, LED, PLAYS_KEPT, past_play, unseen_cards
from stammtisch.games.gaigel.legal import sevens_held, unmelded_pairs
from stammtisch.games.gaigel.state import GOAL, LAYOUT, MELD, SIGN_COUNT

FAT_TRICK = 10  # Augen that are worth a trump
WAYS = 12  # to play a card


class Input(Fields):
    """Weights depend on every bit's place. "Our" is the seat's partners, "their" its opponents."""

    hand = bits(KINDS)
    hand_twice = bits(KINDS)
    augen = bits(16)
    unseen = bits(KINDS)
    unseen_twice = bits(KINDS)
    their_most_augen = bits(16)
    our_shown = bits(KINDS)
    their_shown = bits(KINDS)
    led_suit = bits(4)
    trick_size = bits(5)
    opponents_to_come = bits(4)
    partner_to_come = bits(1)
    trick_is_ours = bits(1)
    trick_is_theirs = bits(1)
    our_cards_in_trick = bits(KINDS)
    their_cards_in_trick = bits(KINDS)
    trick_augen = bits(16)
    best_card = bits(KINDS)
    taking_cards = bits(KINDS)
    draws_left = bits(11)
    cards_missing = bits(5)
    highest_of_suit = bits(KINDS)
    melded = bits(KINDS)
    opening = bits(5)
    turn_up_rank = bits(6)
    reserved_by = bits(2)
    melding = bits(1)
    best_card_tops_suit = bits(2)
    cards_taking_us_out = bits(KINDS)
    cards_taking_them_out = bits(KINDS)
    house_rules = bits(10)
    players = bits(5)
    many_sides = bits(1)
    next_lacks = bits(KINDS)
    their_lacks = bits(KINDS)
    our_signs = bits(5)
    next_signs = bits(5)
    their_signs = bits(6)
    our_lacks = bits(KINDS)
    pairs = bits(KINDS)
    declarer = bits(3)
    declarer_has_best_card = bits(1)
    sevens = bits(4)
    seat_has_trick = bits(1)
    side_has_trick = bits(1)
    opponent_has_no_trick = bits(1)
    trump = bits(5)
    their_fewest_augen = bits(64)
    # Since version 2. Of three seats: the `Cards` that each played, and the `Ways` in which it did.
    next_cards = bits(64)
    next_ways = bits(64)
    second_cards = bits(64)
    second_ways = bits(64)
    previous_cards = bits(64)
    previous_ways = bits(64)
    out_of_turn = bits(1)
    melds_out_of_turn = bits(1)
    owed_suit = bits(4)
    own_signs = bits(5)
    augen_remainder = bits(4)
    their_augen_remainder = bits(4)
    trumps_held = bits(4)
    trumps_unseen = bits(10)
    aces_and_tens_unseen = bits(6)
    augen_held = bits(10)
    augen_lead = bits(15)


class Cards(Fields):
    latest = bits(KINDS)
    earlier = bits(KINDS)
    left_a_fat_trick = bits(PLAYS_KEPT)
    owed_suit = bits(4)


class Ways(Fields):
    passed_over = bits(KINDS)  # cards that it would have played in its last two tricks, had it held them
    by_age = bits(WAYS * PLAYS_KEPT)


@implements(hooks.suit_key, LAYOUT)
def suit_key(s: State, seat: int, suit: int) -> int:
    held = (s.hand[seat] & both_copies(whole_suit(suit))) >> RANKS * suit
    gone = (s.gone & both_copies(whole_suit(suit))) >> RANKS * suit
    is_led = s.trick_size > 0 and not s.face_down and suit_of(s.trick[s.leader]) == suit
    key: int = is_led << 50 | (held & 63) << 40 | (held >> KINDS) << 32 | gone
    return key


@implements(hooks.renamed_moves, LAYOUT)
def renamed_moves(s: State, moves: int, order: int) -> int:
    melds = renamed(moves >> MELD, order, 1) << MELD
    return renamed(moves, order, RANKS) | melds | moves & ~(ONE_OF_EACH | 0b1111 << MELD)


@large
def plane(cards: int, order: int) -> int:
    return renamed(cards, order, RANKS)


@inner
def augen_steps(augen: int) -> int:
    """16 bits, finer towards 101."""
    return steps((augen + 9) // 10 if augen <= 60 else (augen - 57) // 4 + 6, 16)


@inner
def augen_remainder(augen: int) -> int:
    """What the finer steps leave out."""
    return one_of((augen - 57) % 4 if augen > 60 else NOBODY)


@inner
def signs_of(s: State, seat: int, giver: int, order: int) -> int:
    signs: int = s.signs_seen[seat] >> giver * SIGN_COUNT
    return renamed(signs, order, 1) | signs & 1 << 4


@inner
def owed_suit(s: State, seat: int, order: int) -> int:
    return renamed(1 << suit_of(lowest(s.owed[seat])), order, 1) if s.owed[seat] else 0


@inner
def way_played(s: State, card: int, to_beat: int, is_ours: bool) -> int:
    """Led, given to a partner or given to an opponent: each as junk, a court card, or a Ten or Ace.

    Or else a trump led, a trump played later, or a card that took the trick in its suit.
    """
    worth = rank_of(card) // 2
    if suit_of(card) == s.trump:
        return 9 if to_beat == LED else 10
    if to_beat == LED:
        return worth
    if to_beat == FIRST_TRICK:
        return 6 + worth
    return 3 + worth if is_ours else 11 if has(beaters(to_beat, s.trump), card) else 6 + worth


@large
def plays_of(s: State, other: int, order: int) -> tuple[int, int]:
    """A seat's `Cards` and `Ways`."""
    latest = earlier = passed_over = left_fat = ways = 0
    for age in range(PLAYS_KEPT):
        card, to_beat, augen, is_ours = past_play(s, other, age)
        if card == NOBODY:
            break
        latest, earlier = (latest, earlier | 1 << card) if age else (1 << card, 0)
        ways |= 1 << WAYS * age + way_played(s, card, to_beat, is_ours)
        if LED < to_beat < FIRST_TRICK and not is_ours and not has(beaters(to_beat, s.trump), card):
            is_fat = augen >= FAT_TRICK
            left_fat |= is_fat << age
            taking = beaters(to_beat, s.trump) & (ONE_OF_EACH if is_fat else ~whole_suit(s.trump))
            passed_over |= taking if age < 2 else 0
    cards = plane(latest, order) << Cards.latest | plane(earlier, order) << Cards.earlier
    cards |= left_fat << Cards.left_a_fat_trick | owed_suit(s, other, order) << Cards.owed_suit
    return cards, plane(passed_over, order) << Ways.passed_over | ways << Ways.by_age


@inner
def put_order_of_play(s: State, seat: int, order: int, words: Bits) -> None:
    cards, ways = plays_of(s, seat_at(s, seat, 1), order)
    put(words, Input.next_cards, cards)
    put(words, Input.next_ways, ways)
    cards, ways = plays_of(s, seat_at(s, seat, 2), order) if s.players > 3 else (0, 0)
    put(words, Input.second_cards, cards)
    put(words, Input.second_ways, ways)
    cards, ways = plays_of(s, seat_at(s, seat, s.players - 1), order) if s.players > 2 else (0, 0)
    put(words, Input.previous_cards, cards)
    put(words, Input.previous_ways, ways)


@inner
def put_others(s: State, seat: int, order: int, words: Bits) -> None:
    opponents_to_come = 0
    for distance in range(1, s.players):
        other = seat_at(s, seat, distance)
        has_played = (other - s.leader + (s.players if other < s.leader else 0)) < s.trick_size
        card = plane(1 << s.trick[other], order) if has_played and not s.face_down else 0
        shown = plane(s.shown[other], order) if s.shown[other] else 0
        lacks = plane(s.lacks[other], order) if s.lacks[other] else 0
        signs = signs_of(s, seat, other, order)
        if s.side[other] == s.side[seat]:
            put(words, Input.our_shown, shown)
            put(words, Input.our_cards_in_trick, card)
            put(words, Input.our_lacks, lacks)
            put(words, Input.our_signs, signs)
            put(words, Input.partner_to_come, not has_played)
        else:
            put(words, Input.their_shown, shown)
            put(words, Input.their_cards_in_trick, card)
            put(words, Input.next_lacks if distance == 1 else Input.their_lacks, lacks)
            put(words, Input.next_signs if distance == 1 else Input.their_signs, signs)
            opponents_to_come += not has_played
    put(words, Input.opponents_to_come, steps(opponents_to_come, 4))


@inner
def put_trick(s: State, seat: int, order: int, words: Bits) -> None:
    side, hand = s.side[seat], s.hand[seat]
    visible, contested = s.trick_size > 0 and not s.face_down, s.trick_size > 0 and s.tricks_played > 0
    taking = hand & beaters(s.best_card, s.trump) if contested else 0
    leading_side = s.side[s.best_seat] if contested else NOBODY
    to_come, highest, takes_us_out, takes_them_out = threats(s, seat), 0, 0, 0
    cards = hand & ONE_OF_EACH
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        highest |= (to_come & beaters(card, suit_of(card)) == 0) << card
        taker = side if has(taking, card) or not contested else leading_side
        goes_out = (s.augen[taker] + s.trick_augen + AUGEN[card] >= GOAL) << card
        takes_us_out |= goes_out if taker == side else 0
        takes_them_out |= 0 if taker == side else goes_out
    best = 1 << s.best_card if contested else 1 << s.trick[s.leader] if visible else 0
    put(words, Input.best_card, plane(best, order))
    put(words, Input.taking_cards, plane(taking, order))
    put(words, Input.highest_of_suit, plane(highest, order))
    put(words, Input.cards_taking_us_out, plane(takes_us_out, order))
    put(words, Input.cards_taking_them_out, plane(takes_them_out, order))
    put(words, Input.led_suit, renamed(1 << suit_of(s.trick[s.leader]), order, 1) if visible else 0)
    put(words, Input.trick_size, steps(s.trick_size, 5))
    put(words, Input.trick_augen, steps((s.trick_augen + 1) // 3, 15))
    if contested:
        put(words, Input.trick_is_ours if leading_side == side else Input.trick_is_theirs, 1)
        put(words, Input.best_card_tops_suit, not to_come & beaters(s.best_card, suit_of(s.best_card)))
        put(words, Input.declarer_has_best_card, s.best_seat == s.declarer)


@inner
def put_cards(s: State, seat: int, order: int, words: Bits) -> None:
    hand, unseen, trumps = s.hand[seat], unseen_cards(s, seat), both_copies(whole_suit(s.trump))
    put(words, Input.hand, plane(hand, order))
    put(words, Input.hand_twice, plane(hand >> KINDS, order))
    put(words, Input.unseen, plane(unseen, order))
    put(words, Input.unseen_twice, plane(unseen >> KINDS, order))
    put(words, Input.melded, plane(s.melded[seat], order))
    put(words, Input.pairs, plane(unmelded_pairs(s, seat), order))
    put(words, Input.sevens, steps(sevens_held(s, seat), 4))
    put(words, Input.cards_missing, steps(5 - s.hand_size[seat], 4))
    put(words, Input.trump, renamed(1 << s.trump, order, 1))
    put(words, Input.owed_suit, owed_suit(s, seat, order))
    put(words, Input.own_signs, signs_of(s, seat, seat, order))
    put(words, Input.trumps_held, steps(count(hand & trumps), 4))
    put(words, Input.trumps_unseen, steps(count(unseen & trumps), 10))
    high_cards = both_copies(ACES | ACES >> 1) & ~trumps
    put(words, Input.aces_and_tens_unseen, steps((count(unseen & high_cards) + 1) // 2, 6))
    augen = 0
    while hand:
        augen += AUGEN[lowest(hand) % KINDS]
        hand &= hand - 1
    put(words, Input.augen_held, steps(augen // 5, 10))


@inner
def put_standings(s: State, seat: int, words: Bits) -> None:
    side, most, fewest = s.side[seat], 0, 999
    for other in range(s.sides):
        if other != side:
            most, fewest = max(most, s.augen[other]), min(fewest, s.augen[other])
            put(words, Input.opponent_has_no_trick, s.latest_trick[other] == 0)
    put(words, Input.augen, augen_steps(s.augen[side]))
    put(words, Input.their_most_augen, augen_steps(most))
    put(words, Input.their_fewest_augen, augen_steps(fewest) if s.sides > 2 else 0)
    put(words, Input.augen_remainder, augen_remainder(s.augen[side]))
    put(words, Input.their_augen_remainder, augen_remainder(most))
    put(words, Input.augen_lead, one_of(max(0, min((s.augen[side] - most + 60) // 8, 14))))
    put(words, Input.seat_has_trick, s.tricks[seat] > 0)
    put(words, Input.side_has_trick, s.latest_trick[side] > 0)


@inner
def put_stage(s: State, seat: int, words: Bits) -> None:
    side, draws = s.side[seat], s.stock_size // s.players
    put(words, Input.draws_left, steps(draws if draws < 6 else 3 + draws // 2, 11))
    put(words, Input.opening, one_of(s.opening + 1 if s.tricks_played == 0 else NOBODY))
    put(words, Input.turn_up_rank, one_of(NOBODY if s.turn_up == NOBODY else rank_of(s.turn_up)))
    put(words, Input.melding, s.melding != NOBODY)
    put(words, Input.out_of_turn, seat != s.turn)
    if s.reserved_by != NOBODY:
        put(words, Input.reserved_by, one_of(int(s.side[s.reserved_by] != side)))
    if s.declarer != NOBODY:
        put(words, Input.declarer, one_of(0 if s.declarer == seat else 1 + (s.side[s.declarer] != side)))


@inner
def put_options(s: State, words: Bits) -> None:
    rules = 0
    first = s.trump_ace_opens, s.trumps_barred, s.meld_on_lead, s.suit_melds_once, s.own_trick
    rest = s.rob_on_lead, s.must_beat, s.last_trick_augen, s.marks_count, s.by_points
    for place, rule in enumerate(first + rest):
        rules |= (rule > 0) << place
    put(words, Input.house_rules, rules)
    put(words, Input.melds_out_of_turn, s.meld_any_time)
    put(words, Input.players, one_of(s.players - 2))
    put(words, Input.many_sides, s.sides > 2)


@implements(hooks.put_inputs, LAYOUT)
def put_inputs(s: State, seat: int, order: int, words: Bits) -> None:
    put_cards(s, seat, order, words)
    put_trick(s, seat, order, words)
    put_others(s, seat, order, words)
    put_order_of_play(s, seat, order, words)
    put_standings(s, seat, words)
    put_stage(s, seat, words)
    put_options(s, words)
