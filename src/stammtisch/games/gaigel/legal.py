"""Which moves Gaigel allows."""

from stammtisch.core import kernel
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.jit import inner
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gaigel.cards import (
    ACES,
    HAND_SIZE,
    KOENIG,
    OBER,
    ONE_OF_EACH,
    RANKS,
    SEVEN,
    SEVENS,
    beaters,
    both_copies,
    pair_of,
    rank_of,
    suit_of,
    whole_suit,
    without,
)
from stammtisch.games.gaigel.state import (
    AUS,
    DISSLE,
    HOEHER,
    LAYOUT,
    MELD,
    OPEN,
    RESERVE,
    ROB,
    SIEBENER,
)

# Why a move other than a card is refused. `refusals.py` puts these into words.
ALLOWED, NEEDS_TRICK, ONLY_ON_LEAD, STOCK_CLOSED, NO_DISS, SEVEN_TURNED_UP, RESERVED = range(7)
NO_PARTNER, ALREADY_RESERVED, NO_PAIR, SUIT_MELDED, PAIR_NOT_PLAYABLE, DECLARERS_SIDE = range(7, 13)
COUNTED_FOR_YOU, SIEBENER_TOO_LATE, ALREADY_DECLARED, NOT_FOUR_SEVENS, PAIR_OWED = range(13, 18)


@inner
def stock_open(s: State) -> bool:
    return bool(s.stock_size >= s.players)


@inner
def sevens_held(s: State, seat: int) -> int:
    return count(s.hand[seat] & both_copies(SEVENS))


@inner
def on_declarers_side(s: State, side: int) -> bool:
    return bool(s.declarer != NOBODY and s.side[s.declarer] == side)


@inner
def opening_cards(s: State, opening: int, hand: int) -> int:
    """The cards that forehand may lead for an opening."""
    trumps = whole_suit(s.trump)
    if opening == DISSLE:
        return ONE_OF_EACH
    if opening == HOEHER:
        five_trumps = count(hand & both_copies(trumps)) == HAND_SIZE
        return ONE_OF_EACH & ~ACES if five_trumps else ONE_OF_EACH & ~ACES & ~trumps
    return ACES if s.trump_ace_opens else ACES & ~trumps


@inner
def if_possible(cards: int, wanted: int) -> int:
    return cards & wanted if cards & wanted else cards


@inner
def keep_sevens(s: State, seat: int, cards: int) -> int:
    """Who said `siebener` may never play a seven."""
    return cards & ~SEVENS if seat == s.declarer and seat != s.forehand else cards


@inner
def must_follow(s: State, cards: int) -> int:
    led = cards & whole_suit(suit_of(s.trick[s.leader]))
    return led if led else if_possible(cards, whole_suit(s.trump))


@inner
def playable(s: State, seat: int) -> int:
    """The cards that the seat on turn may play, leaving a meld aside."""
    cards = keep_sevens(s, seat, s.hand[seat] & ONE_OF_EACH)
    if s.tricks_played == 0:
        if s.trick_size == 0:
            return cards & opening_cards(s, s.opening, s.hand[seat])
        return if_possible(cards, ~whole_suit(s.trump)) if s.trumps_barred else cards
    if stock_open(s) or s.trick_size == 0:
        return cards
    cards = must_follow(s, cards)
    return if_possible(cards, beaters(s.best_card, s.trump)) if s.must_beat else cards


@inner
def has_trick(s: State, seat: int) -> bool:
    return bool(s.tricks[seat] > 0 if s.own_trick else s.latest_trick[s.side[seat]] > 0)


@inner
def unmelded_pairs(s: State, seat: int) -> int:
    """The set of cards with a bit at a suit's seven for each unmelded pair in the hand."""
    free = without(s.hand[seat], s.melded[seat])
    return free >> KOENIG & free >> OBER & both_copies(SEVENS)


@inner
def may_meld(s: State, seat: int, suit: int, cards: int) -> int:
    """`cards` are those that the seat may play, if it is on turn."""
    if not has(unmelded_pairs(s, seat), suit * RANKS):
        return NO_PAIR
    if not has_trick(s, seat):
        return NEEDS_TRICK
    if s.meld_on_lead and s.trick_size:
        return ONLY_ON_LEAD
    if s.suit_melds_once and s.meld_augen[seat] >> 8 * suit & 0xFF:
        return SUIT_MELDED
    if seat != s.turn:
        return PAIR_OWED if s.owed[seat] else ALLOWED
    return ALLOWED if cards & pair_of(suit) else PAIR_NOT_PLAYABLE


@inner
def melds(s: State, seat: int, cards: int) -> int:
    moves, pairs = 0, unmelded_pairs(s, seat) & ONE_OF_EACH
    while pairs:
        suit = suit_of(lowest(pairs))
        if may_meld(s, seat, suit, cards) == ALLOWED:
            moves |= 1 << MELD + suit
        pairs &= pairs - 1
    return moves


@inner
def may_rob(s: State, seat: int) -> int:
    if not has(s.hand[seat], s.trump * RANKS + SEVEN):
        return NO_DISS
    if not stock_open(s):
        return STOCK_CLOSED
    if rank_of(s.turn_up) == SEVEN:
        return SEVEN_TURNED_UP
    if not has_trick(s, seat):
        return NEEDS_TRICK
    if s.rob_on_lead and s.trick_size:
        return ONLY_ON_LEAD
    return RESERVED if s.reserved_by != NOBODY and s.side[s.reserved_by] != s.side[seat] else ALLOWED


@inner
def may_reserve(s: State) -> int:
    """What reserving needs besides a legal `rob`."""
    if s.players == s.sides:
        return NO_PARTNER
    return ALLOWED if s.reserved_by == NOBODY else ALREADY_RESERVED


@inner
def may_say_siebener(s: State, seat: int) -> int:
    if s.tricks_played or seat == s.forehand:
        return SIEBENER_TOO_LATE
    if s.declarer != NOBODY:
        return ALREADY_DECLARED
    return ALLOWED if sevens_held(s, seat) == 4 else NOT_FOUR_SEVENS


@inner
def may_call_aus(s: State, seat: int) -> int:
    if s.auto_out:
        return COUNTED_FOR_YOU
    if on_declarers_side(s, s.side[seat]):
        return DECLARERS_SIDE
    return ALLOWED if s.latest_trick[s.side[seat]] else NEEDS_TRICK


@kernel.implements(kernel.choices, LAYOUT)
def moves_on_turn(s: State) -> int:
    """All moves of the seat on turn but `aus`."""
    seat = s.turn
    if s.opening == NOBODY:
        moves = 0
        for opening in range(4):
            if s.hand[seat] & opening_cards(s, opening, s.hand[seat]):
                moves |= 1 << OPEN + opening
        return moves
    cards = playable(s, seat)
    owed: int = cards & s.owed[seat]
    if owed:
        return owed
    moves = cards | melds(s, seat, cards)
    if may_say_siebener(s, seat) == ALLOWED:
        moves |= 1 << SIEBENER
    if may_rob(s, seat) == ALLOWED:
        moves |= 1 << ROB | 1 << RESERVE if may_reserve(s) == ALLOWED else 1 << ROB
    return moves


@kernel.implements(kernel.legal, LAYOUT)
def legal(s: State, seat: int) -> int:
    if s.turn == NOBODY:
        return 0
    moves = kernel.choices(s) if seat == s.turn else melds(s, seat, 0) if s.meld_any_time else 0
    return moves | 1 << AUS if may_call_aus(s, seat) == ALLOWED else moves


@kernel.implements(kernel.claim, LAYOUT)
def claim(s: State, seat: int) -> int:
    return AUS if s.turn != NOBODY and has(s.sides_out, s.side[seat]) else NOBODY
