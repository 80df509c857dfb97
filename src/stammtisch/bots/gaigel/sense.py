"""Common sense in Gaigel, which comes before the network."""

from stammtisch.bots import hooks
from stammtisch.core.bits import has, lowest
from stammtisch.core.jit import inner, large
from stammtisch.core.kernel import implements
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.tricks import seat_at
from stammtisch.games.gaigel.cards import (
    ASS,
    AUGEN,
    KOENIG,
    OBER,
    ONE_OF_EACH,
    RANKS,
    SEVEN,
    beaters,
    rank_of,
    whole_suit,
)
from stammtisch.games.gaigel.knowledge import unseen_cards
from stammtisch.games.gaigel.legal import if_possible, unmelded_pairs
from stammtisch.games.gaigel.state import AUS, GOAL, LAYOUT, MELD, RESERVE, ROB


@large
def threats(s: State, seat: int) -> int:
    """The cards that opponents who have yet to play to this trick may hold."""
    cards, unseen = 0, unseen_cards(s, seat)
    for steps in range(s.trick_size, s.players):
        other = seat_at(s, s.leader, steps)
        if s.side[other] != s.side[seat]:
            cards |= s.shown[other] | unseen & ~s.lacks[other]
    return cards


@inner
def partners_trick_is_safe(s: State, seat: int) -> bool:
    is_partners = s.trick_size > 0 and s.side[s.best_seat] == s.side[seat]
    return bool(is_partners and not threats(s, seat) & beaters(s.best_card, s.trump))


@inner
def winning_moves(s: State, seat: int, moves: int) -> int:
    """The melds that reach 101, and the cards that do so in a trick which nobody can take away."""
    missing, winning = GOAL - s.augen[s.side[seat]], 0
    for suit in range(4):
        winning |= ((40 if suit == s.trump else 20) >= missing) << MELD + suit
    cards = moves & ONE_OF_EACH if missing - s.trick_augen <= AUGEN[ASS] else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if s.trick_size == 0 or has(beaters(s.best_card, s.trump), card):
            is_safe = not threats(s, seat) & beaters(card, s.trump)
        else:
            is_safe = partners_trick_is_safe(s, seat)
        winning |= (is_safe and s.trick_augen + AUGEN[card] >= missing) << card
    return moves & winning


@inner
def needs_the_trick(s: State, seat: int) -> bool:
    """Whether the rules let the seat meld or rob only once it has won this trick itself."""
    lacks_own_trick = s.own_trick and s.tricks[seat] == 0
    to_meld = unmelded_pairs(s, seat) and (s.meld_on_lead or lacks_own_trick)
    to_rob = has(s.hand[seat], s.trump * RANKS + SEVEN) and (s.rob_on_lead or lacks_own_trick)
    return bool(to_meld or to_rob)


@implements(hooks.sensible, LAYOUT)
def sensible(s: State, seat: int, moves: int) -> int:
    """Playing for sevens turns all of this around, so then the network alone decides."""
    moves &= ~(1 << AUS)
    if s.tricks_played == 0 or s.declarer != NOBODY:
        return moves
    winning = winning_moves(s, seat, moves)
    if winning:
        return winning
    if has(moves, ROB) and rank_of(s.turn_up) not in (OBER, KOENIG):  # those a partner may need for forty
        return 1 << ROB
    if seat == s.turn and s.trick_size == 0 and has(moves, MELD + s.trump):
        return moves & int(1 << MELD + s.trump | 1 << ROB | 1 << RESERVE)
    if seat == s.turn and partners_trick_is_safe(s, seat) and not needs_the_trick(s, seat):
        trumping = beaters(s.best_card, s.trump) & whole_suit(s.trump)
        return moves & ~ONE_OF_EACH | if_possible(moves & ONE_OF_EACH, ~trumping)
    return moves


@implements(hooks.is_moment_to_cut_in, LAYOUT)
def is_moment_to_cut_in(s: State, seat: int) -> bool:
    return bool(s.meld_any_time)
