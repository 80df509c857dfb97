"""A seat's knowledge of a Gilten deal as network inputs."""

from stammtisch.bots import hooks
from stammtisch.bots.gilten.sense import is_beaten, is_unbeatable
from stammtisch.bots.inputs import Bits, Fields, bits, one_of, put, renamed, steps
from stammtisch.core.bits import count, has, lowest, width
from stammtisch.core.jit import inner, large
from stammtisch.core.kernel import implements
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_after, seat_at
from stammtisch.games.gilten.cards import (
    ASS,
    DECK_SIZE,
    RANKS,
    SEVENS,
    UNTER,
    WHOLE_PACK,
    beaters,
    gleich_of,
    hanger_of,
    suit_of,
    whole_suit,
)
from stammtisch.games.gilten.knowledge import moment, past_bet, unseen_cards
from stammtisch.games.gilten.legal import side_of, strength
from stammtisch.games.gilten.showdown import showing
from stammtisch.games.gilten.signs import FIRST_SUIT_SIGN, SMALL_TRUMP
from stammtisch.games.gilten.state import (
    GLEICH,
    HANGER,
    LAYOUT,
    SCORED,
    SHOWDOWN,
    SIGN_COUNT,
    SPIEL,
    SPIEL_AUS,
    TRICKS,
    UNDECIDED,
    WON,
)


class Input(Fields):
    """Weights depend on every bit's place. With two players there is only a next seat."""

    hand = bits(DECK_SIZE)
    row = bits(DECK_SIZE)
    next_row = bits(DECK_SIZE)
    best_card = bits(DECK_SIZE)
    partners_row = bits(DECK_SIZE)
    previous_row = bits(DECK_SIZE)
    taking_cards = bits(DECK_SIZE)
    highest_of_suit = bits(DECK_SIZE)
    gleich_cards = bits(DECK_SIZE)  # in the showdown
    hanger_cards = bits(DECK_SIZE)
    next_signs = bits(SIGN_COUNT)
    next_seat = bits(8)  # a `Seat`
    partners_signs = bits(SIGN_COUNT)
    partners_seat = bits(8)
    previous_signs = bits(SIGN_COUNT)
    previous_seat = bits(8)
    trump = bits(4)
    gleich_stake = bits(21)  # a `Stake`
    hanger_stake = bits(21)
    spiel_stake = bits(22)
    gleich_strength = bits(40)  # a `Strength`
    led_suit = bits(4)
    trick_size = bits(3)
    trick_is_ours = bits(1)
    trick_is_theirs = bits(1)
    our_tricks = bits(2)
    their_tricks = bits(2)
    to_play = bits(1)
    leads = bits(1)
    trumps_held = bits(9)
    hanger_strength = bits(40)
    four_players = bits(1)
    staged = bits(1)
    bet_waits = bits(1)
    answer_was_passed = bits(1)
    showdown_part = bits(3)
    won_spiel = bits(1)
    showdown_active = bits(1)
    showdown_quiet = bits(1)
    dealer = bits(4)
    turn_up_rank = bits(10)
    we_need = bits(14)
    they_need = bits(14)
    lead = bits(36)
    # Since version 2.
    next_passed_over = bits(DECK_SIZE)
    previous_passed_over = bits(DECK_SIZE)
    partner_passed_over = bits(DECK_SIZE)
    led_cards = bits(DECK_SIZE)
    latest_cards = bits(DECK_SIZE)  # of the other seats
    signed_cards = bits(DECK_SIZE)  # which the partner should still hold
    unseen = bits(DECK_SIZE)
    out_of_turn = bits(1)
    free_betting = bits(1)
    has_signed = bits(1)
    trick_number = bits(6)
    seat_to_play = bits(4)
    leader = bits(4)
    best_seat = bits(4)
    trumps_unseen = bits(7)
    top_trumps_held = bits(4)
    gleich_betting = bits(64)  # a `Betting`
    hanger_betting = bits(64)
    spiel_betting = bits(64)


class Seat(Fields):
    lacks_suits = bits(4)
    claims = bits(3)
    to_play = bits(1)


class Stake(Fields):
    points = bits(7)
    we_bet_last = bits(1)
    they_bet_last = bits(1)
    awaits_answer = bits(1)
    waits_in_showdown = bits(1)
    is_ours = bits(1)
    is_theirs = bits(1)
    wins_us_the_match = bits(1)
    wins_them_the_match = bits(1)
    raised_wins_us_the_match = bits(1)
    raised_wins_them_the_match = bits(1)
    bet_first = bits(1)
    bet_second = bits(1)
    seat_claims_it = bits(1)
    is_settled = bits(1)


class Strength(Fields):
    own = bits(18)
    own_has_five = bits(1)
    their_showing = bits(9)
    own_beats_theirs = bits(1)
    theirs_beats_own = bits(1)
    ours_beats_theirs = bits(1)
    theirs_beats_ours = bits(1)
    ours_beats_own = bits(1)
    ours_is_own = bits(1)
    frozen = bits(1)
    our_showing = bits(5)


class Bet(Fields):
    seat = bits(4)
    trick_number = bits(6)
    trick_size = bits(4)
    seat_to_play = bits(4)  # counted from the bettor


class Betting(Fields):
    latest = bits(18)  # a `Bet`
    before = bits(18)
    no_card_since = bits(1)
    was_a_raise = bits(1)
    holder = bits(4)
    passers = bits(4)
    scored_by = bits(2)
    unbeatable = bits(1)
    beaten = bits(1)
    their_showing_is_odd = bits(1)
    better_ones = bits(13)  # pairs, or trumps, that the other side may have


@implements(hooks.suit_key, LAYOUT)
def suit_key(s: State, seat: int, suit: int) -> int:
    is_led = s.trick_size > 0 and suit_of(s.trick[s.leader]) == suit
    held, unseen = s.hand[seat] >> RANKS * suit & 0xFF, unseen_cards(s, seat) >> RANKS * suit & 0xFF
    key: int = is_led << 16 | held << 8 | unseen
    return key


@implements(hooks.renamed_moves, LAYOUT)
def renamed_moves(s: State, moves: int, order: int) -> int:
    return renamed(moves, order, RANKS) | moves & ~WHOLE_PACK


@large
def plane(cards: int, order: int) -> int:
    return renamed(cards, order, RANKS)


@inner
def place_of(s: State, seat: int, other: int) -> int:
    """One bit for how many seats further on the other sits."""
    return one_of(other - seat & s.players - 1)


@inner
def signs_seen_from(s: State, seat: int, giver: int) -> int:
    return int(s.signs_seen[seat] >> giver * SIGN_COUNT & (1 << SIGN_COUNT) - 1)


@inner
def signs_of(s: State, seat: int, giver: int, order: int) -> int:
    signs = signs_seen_from(s, seat, giver)
    suit_signs = renamed(signs >> FIRST_SUIT_SIGN, order, 1) << FIRST_SUIT_SIGN
    return signs & ~(0b1111 << FIRST_SUIT_SIGN) | suit_signs


@inner
def signed_cards(s: State, seat: int, giver: int) -> int:
    signs, small_trumps = signs_seen_from(s, seat, giver), (1 << UNTER) - 1 << RANKS * s.trump
    cards = small_trumps if has(signs, SMALL_TRUMP) and not s.row[giver] & small_trumps else 0
    for sign in range(4):
        cards |= has(signs, sign) << RANKS * s.trump + ASS - sign
        cards |= has(signs, FIRST_SUIT_SIGN + sign) << RANKS * sign + ASS
    return int(cards & unseen_cards(s, seat))


@inner
def about_seat(s: State, other: int, order: int) -> int:
    lacks = 0
    for suit in range(4):
        lacks |= has(s.lacks[other], suit * RANKS) << suit
    known = renamed(lacks, order, 1) << Seat.lacks_suits | s.claims[other] << Seat.claims
    return int(known | (s.to_play == other) << Seat.to_play)


@large
def about_stake(s: State, seat: int, figure: int) -> int:
    side, value, live = side_of(seat), s.value[figure], s.fate[figure] == UNDECIDED
    if not live and s.fate[figure] != WON and s.dropped_by[figure] == NOBODY:
        return 1 << Stake.is_settled
    ours = s.fate_side[figure] == side or s.dropped_by[figure] == 1 - side
    we_need, they_need = s.target - s.score[side], s.target - s.score[1 - side]
    worth = 99 if value == SPIEL_AUS else value
    return int(
        steps(value - 1, 7) << Stake.points
        | (s.last_bet[figure] == side) << Stake.we_bet_last
        | (s.last_bet[figure] == 1 - side) << Stake.they_bet_last
        | (s.bet_on == figure) << Stake.awaits_answer
        | (s.waiting[figure] != NOBODY) << Stake.waits_in_showdown
        | (not live and ours) << Stake.is_ours
        | (not live and not ours) << Stake.is_theirs
        | (worth >= we_need) << Stake.wins_us_the_match
        | (worth >= they_need) << Stake.wins_them_the_match
        | (worth + 1 >= we_need) << Stake.raised_wins_us_the_match
        | (worth + 1 >= they_need) << Stake.raised_wins_them_the_match
        | (s.bet_order[figure] == 1) << Stake.bet_first
        | (s.bet_order[figure] == 2) << Stake.bet_second
        | has(s.claims[seat], figure) << Stake.seat_claims_it
    )


@large
def about_strength(s: State, seat: int, figure: int) -> int:
    side, own = side_of(seat), strength(s, seat, figure)
    ours, theirs = showing(s, side, figure), showing(s, 1 - side, figure)
    return int(
        steps(own, 18) << Strength.own
        | (own > 24) << Strength.own_has_five
        | steps((theirs + 1) // 2, 9) << Strength.their_showing
        | (own > theirs) << Strength.own_beats_theirs
        | (own < theirs) << Strength.theirs_beats_own
        | (ours > theirs) << Strength.ours_beats_theirs
        | (ours < theirs) << Strength.theirs_beats_ours
        | (ours > own) << Strength.ours_beats_own
        | (ours == own) << Strength.ours_is_own
        | (s.frozen[figure] > 0) << Strength.frozen
        | steps((ours + 3) // 4, 5) << Strength.our_showing
    )


@inner
def about_bet(s: State, seat: int, figure: int, age: int) -> int:
    when, bettor, to_play = past_bet(s, figure, age)
    who = place_of(s, seat, bettor) << Bet.seat | place_of(s, bettor, to_play) << Bet.seat_to_play
    return who | one_of(when // 4 - 1) << Bet.trick_number | one_of(when % 4) << Bet.trick_size if when else 0


@inner
def better_ones(s: State, seat: int, figure: int) -> int:
    """How many trumps, or pairs of cards, that the other side may have would beat the seat's best."""
    cards = unseen_cards(s, seat)
    if figure == SPIEL:
        return count((cards & whole_suit(s.trump)) >> width(s.hand[seat] & whole_suit(s.trump)))
    cards |= s.row[seat ^ 1] | s.row[seat ^ 3]
    cards_above = cards & SEVENS * (0xFF << strength(s, seat, figure) & 0xFF)
    if figure == HANGER:
        return (count(cards_above & cards << 1 & ~SEVENS) + 1) // 2
    pairs = 0
    for suits_apart in range(1, 4):
        pairs += count(cards_above & cards_above >> RANKS * suits_apart)
    return (pairs + 2) // 3


@large
def about_betting(s: State, seat: int, figure: int) -> int:
    when = past_bet(s, figure, 0)[0]
    known = 0
    if when:
        known = about_bet(s, seat, figure, 0) << Betting.latest
        known |= about_bet(s, seat, figure, 1) << Betting.before
        known |= (when == moment(s)) << Betting.no_card_since
        known |= (when == past_bet(s, figure, 1)[0]) << Betting.was_a_raise
        known |= 0 if s.holder[figure] == NOBODY else place_of(s, seat, s.holder[figure]) << Betting.holder
        for other in range(s.players):
            known |= place_of(s, seat, other) << Betting.passers if has(s.passers[figure], other) else 0
    if s.fate[figure] == SCORED:
        known |= one_of(s.fate_side[figure] ^ side_of(seat)) << Betting.scored_by
    if s.fate[figure] == UNDECIDED:
        known |= one_of(min(better_ones(s, seat, figure), 12)) << Betting.better_ones
        if figure != SPIEL:
            known |= is_unbeatable(s, seat, figure) << Betting.unbeatable
            known |= is_beaten(s, seat, figure) << Betting.beaten
            known |= (showing(s, 1 - side_of(seat), figure) & 1) << Betting.their_showing_is_odd
    return known


@inner
def put_hand(s: State, seat: int, order: int, words: Bits) -> None:
    hand, unseen, trumps = s.hand[seat], unseen_cards(s, seat), whole_suit(s.trump)
    highest = in_gleich = in_hanger = 0
    cards = hand
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if s.phase == SHOWDOWN:
            rest = (hand | s.row[seat]) ^ 1 << card
            in_gleich |= (gleich_of(rest) < s.gleich[seat]) << card
            in_hanger |= (hanger_of(rest) < s.hanger[seat]) << card
        else:
            highest |= (unseen & beaters(card, suit_of(card)) == 0) << card
    if s.phase == TRICKS:
        put(words, Input.highest_of_suit, plane(highest, order))
    else:
        put(words, Input.gleich_cards, plane(in_gleich, order))
        put(words, Input.hanger_cards, plane(highest | in_hanger, order))
    put(words, Input.hand, plane(hand, order))
    put(words, Input.row, plane(s.row[seat], order))
    put(words, Input.unseen, plane(unseen, order))
    put(words, Input.trump, renamed(1 << s.trump, order, 1))
    put(words, Input.turn_up_rank, one_of(s.turn_up % RANKS))
    put(words, Input.trumps_held, steps(count(hand & trumps), 4))
    put(words, Input.trumps_unseen, one_of(count(unseen & trumps) - 1))
    put(words, Input.top_trumps_held, steps(count(highest & trumps), 4))
    put(words, Input.has_signed, signs_seen_from(s, seat, seat) != 0)


@inner
def put_others(s: State, seat: int, order: int, words: Bits) -> None:
    after = seat_after(s, seat)
    put(words, Input.next_row, plane(s.row[after], order))
    put(words, Input.next_signs, signs_of(s, seat, after, order))
    put(words, Input.next_seat, about_seat(s, after, order))
    put(words, Input.next_passed_over, plane(s.passed_over[after] & unseen_cards(s, seat), order))
    if s.players == 4:
        partner, before = seat_at(s, seat, 2), seat_at(s, seat, 3)
        put(words, Input.partners_row, plane(s.row[partner], order))
        put(words, Input.partners_signs, signs_of(s, seat, partner, order))
        put(words, Input.partners_seat, about_seat(s, partner, order))
        put(words, Input.partner_passed_over, plane(s.passed_over[partner] & unseen_cards(s, seat), order))
        put(words, Input.signed_cards, plane(signed_cards(s, seat, partner), order))
        put(words, Input.previous_row, plane(s.row[before], order))
        put(words, Input.previous_signs, signs_of(s, seat, before, order))
        put(words, Input.previous_seat, about_seat(s, before, order))
        put(words, Input.previous_passed_over, plane(s.passed_over[before] & unseen_cards(s, seat), order))
    latest = 0
    for other in range(s.players):
        latest |= s.row[other] & 1 << s.trick[other] if other != seat else 0
    put(words, Input.latest_cards, plane(latest, order))
    put(words, Input.led_cards, plane(s.led, order))


@inner
def put_tricks(s: State, seat: int, order: int, words: Bits) -> None:
    side = side_of(seat)
    if s.trick_size > 0 and s.phase == TRICKS:
        put(words, Input.best_card, plane(1 << s.best_card, order))
        put(words, Input.taking_cards, plane(s.hand[seat] & beaters(s.best_card, s.trump), order))
        put(words, Input.led_suit, renamed(1 << suit_of(s.trick[s.leader]), order, 1))
        put(words, Input.trick_size, steps(s.trick_size, 3))
        put(words, Input.trick_is_ours if side_of(s.best_seat) == side else Input.trick_is_theirs, 1)
        put(words, Input.best_seat, place_of(s, seat, s.best_seat))
    put(words, Input.our_tricks, steps(s.tricks[side] + s.tricks[side + 2], 2))
    put(words, Input.their_tricks, steps(s.tricks[1 - side] + s.tricks[3 - side], 2))
    put(words, Input.to_play, s.to_play == seat)
    put(words, Input.leads, s.leader == seat)
    put(words, Input.trick_number, one_of(moment(s) // 4 - 1))
    put(words, Input.seat_to_play, place_of(s, seat, s.to_play))
    put(words, Input.leader, place_of(s, seat, s.leader))


@inner
def put_figures(s: State, seat: int, words: Bits) -> None:
    put(words, Input.gleich_stake, about_stake(s, seat, GLEICH))
    put(words, Input.hanger_stake, about_stake(s, seat, HANGER))
    put(words, Input.spiel_stake, about_stake(s, seat, SPIEL))
    put(words, Input.gleich_strength, about_strength(s, seat, GLEICH))
    put(words, Input.hanger_strength, about_strength(s, seat, HANGER))
    put(words, Input.gleich_betting, about_betting(s, seat, GLEICH))
    put(words, Input.hanger_betting, about_betting(s, seat, HANGER))
    put(words, Input.spiel_betting, about_betting(s, seat, SPIEL))


@inner
def put_stage(s: State, seat: int, words: Bits) -> None:
    side = side_of(seat)
    put(words, Input.four_players, s.players == 4)
    put(words, Input.staged, s.staged)
    put(words, Input.free_betting, s.free_betting)
    put(words, Input.out_of_turn, seat != s.turn)
    put(words, Input.bet_waits, s.bet_on != NOBODY)
    put(words, Input.answer_was_passed, s.bet_on != NOBODY and s.passed != 0)
    put(words, Input.dealer, place_of(s, seat, s.dealer))
    put(words, Input.we_need, steps(s.target - s.score[side] - 1, 14))
    put(words, Input.they_need, steps(s.target - s.score[1 - side] - 1, 14))
    put(words, Input.lead, steps(s.score[side] - s.score[1 - side] + 8, 16))
    if s.phase == SHOWDOWN:
        put(words, Input.showdown_part, one_of(s.part))
        put(words, Input.won_spiel, s.spiel_winner == side)
        put(words, Input.showdown_active, s.active)
        put(words, Input.showdown_quiet, s.quiet_turns > 0)


@implements(hooks.put_inputs, LAYOUT)
def put_inputs(s: State, seat: int, order: int, words: Bits) -> None:
    put_hand(s, seat, order, words)
    put_others(s, seat, order, words)
    put_tricks(s, seat, order, words)
    put_figures(s, seat, words)
    put_stage(s, seat, words)
