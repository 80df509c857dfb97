"""What Gilten's moves tell everyone about a hand, and dealing the hidden cards to fit it."""

from stammtisch.core import kernel
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.dice import Dice, below
from stammtisch.core.jit import inner
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gilten.cards import (
    HAND_SIZE,
    WHOLE_PACK,
    beaters,
    gleich_of,
    hanger_of,
    suit_of,
    whole_suit,
)
from stammtisch.games.gilten.legal import following, in_fifth_trick, side_of
from stammtisch.games.gilten.scoring import long_figure
from stammtisch.games.gilten.state import GLEICH, HANGER, LAYOUT, OVER, SPIEL, TRICKS

BET_BITS = 9
TRIES_FOR_A_SEAT = 40  # then the seats before it may have taken what it needs
TRIES_FOR_ALL = 5000  # only a position that cannot be needs more


@inner
def give_hand(s: State, seat: int, hand: int) -> None:
    s.hand[seat] = hand
    s.gleich[seat] = gleich_of(hand | s.row[seat])
    s.hanger[seat] = hanger_of(hand | s.row[seat])


@inner
def note_following(s: State, seat: int, card: int) -> None:
    """Who plays neither the led suit nor a trump has none of the led suit."""
    s.lacks[seat] |= 0 if has(following(s), card) else whole_suit(suit_of(s.trick[s.leader]))


@inner
def note_play(s: State, seat: int, card: int, takes_lead: bool) -> None:
    s.led |= (s.trick_size == 1) << card
    lets_it_go = (side_of(s.best_seat) != side_of(seat)) & (not takes_lead)
    s.passed_over[seat] |= beaters(s.best_card, s.trump) * lets_it_go


@inner
def moment(s: State) -> int:
    """The trick, counted from 1, times four, plus its cards so far. The showdown is a sixth trick."""
    return int(4 * (s.tricks_played + 1) + s.trick_size if s.phase == TRICKS else 4 * 6)


@inner
def past_bet(s: State, figure: int, age: int) -> tuple[int, int, int]:
    """One of the last two bets on a figure: its moment (0 if none), its seat, and the seat then to play."""
    bet: int = s.bets[figure] >> BET_BITS * age
    return bet >> 4 & 31, bet >> 2 & 3, bet & 3


@inner
def note_bet(s: State, seat: int, figure: int) -> None:
    s.bets[figure] = (
        (s.bets[figure] & (1 << BET_BITS) - 1) << BET_BITS | moment(s) << 4 | seat << 2 | s.to_play
    )
    s.claims[seat] |= 1 << figure
    if figure == SPIEL and in_fifth_trick(s) and not s.free_betting:
        s.lacks[seat] |= WHOLE_PACK & ~following(s)


@inner
def unseen_cards(s: State, viewer: int) -> int:
    seen: int = 1 << s.turn_up | s.row[0] | s.row[1] | s.row[2] | s.row[3]
    return WHOLE_PACK & ~(seen if viewer == NOBODY else seen | s.hand[viewer])


@inner
def draw_hand(s: State, seat: int, cards: int, dice: Dice) -> bool:
    """Try to deal the seat a hand out of these cards, with the figures that its bets and holds needed."""
    size, needed = count(cards), HAND_SIZE - count(s.row[seat])
    if size < needed:
        return False
    for place in range(size):
        dice.pool[place] = lowest(cards)
        cards &= cards - 1
    for _ in range(TRIES_FOR_A_SEAT):
        hand = 0
        for place in range(needed):
            other = place + below(dice, size - place)
            dice.pool[place], dice.pool[other] = dice.pool[other], dice.pool[place]
            hand |= 1 << dice.pool[place]
        give_hand(s, seat, hand)
        lacking = (s.gleich[seat] == 0) << GLEICH | (s.hanger[seat] == 0) << HANGER
        if s.free_betting or not s.claims[seat] & lacking:
            return True
    return False


@kernel.implements(kernel.sample, LAYOUT)
def sample(s: State, viewer: int, dice: Dice) -> None:
    if s.phase == OVER:
        for seat in range(s.players):
            give_hand(s, seat, s.laid_down[seat] & ~s.row[seat])
        return
    for _ in range(TRIES_FOR_ALL):
        cards, fits = unseen_cards(s, viewer), True
        for seat in range(s.players):
            if fits and seat != viewer:
                fits = draw_hand(s, seat, cards & ~s.lacks[seat], dice)
                cards &= ~s.hand[seat]
        if fits and not (s.short_figures and long_figure(s) != NOBODY):
            return
    s.turn = NOBODY
