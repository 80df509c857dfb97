"""Common sense in Gilten, which comes before the network."""

from stammtisch.bots import hooks
from stammtisch.core.bits import has
from stammtisch.core.jit import inner
from stammtisch.core.kernel import implements
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gilten.cards import WHOLE_PACK, beaters, gleich_of, hanger_of, whole_suit
from stammtisch.games.gilten.knowledge import unseen_cards
from stammtisch.games.gilten.legal import gut_loses_match, side_of, strength
from stammtisch.games.gilten.showdown import showing
from stammtisch.games.gilten.state import CONCEDE, GLEICH, GUT, HOLD, LAYOUT, PASS, SPIEL, TRICKS


@inner
def best_in(cards: int, figure: int) -> int:
    return gleich_of(cards) if figure == GLEICH else hanger_of(cards)


@inner
def is_unbeatable(s: State, seat: int, figure: int) -> bool:
    """Whether the Gleich or Hanger is the seat's, whatever the other side holds."""
    theirs = unseen_cards(s, seat) | s.row[seat ^ 1] | s.row[seat ^ 3]
    return strength(s, seat, figure) > best_in(theirs, figure)


@inner
def is_beaten(s: State, seat: int, figure: int) -> bool:
    """Whether the other side shows more than the seat has, and more than its partner can have."""
    partners = best_in(unseen_cards(s, seat) | s.row[seat ^ 2], figure) if s.players == 4 else 0
    return showing(s, 1 - side_of(seat), figure) > max(strength(s, seat, figure), partners)


@inner
def sensible_answers(s: State, seat: int, moves: int) -> int:
    """A seat that can hold answers for itself. One that cannot leaves it to its partner."""
    figure = s.bet_on
    if not has(moves, HOLD):
        return 1 << PASS if has(moves, PASS) else moves
    moves &= ~(1 << PASS)
    if gut_loses_match(s) or (figure != SPIEL and is_unbeatable(s, seat, figure)):
        return moves & ~(1 << GUT)
    return moves & ~(1 << HOLD) if figure != SPIEL and is_beaten(s, seat, figure) else moves


@inner
def sensible_last_cards(s: State, seat: int, cards: int) -> int:
    """Take a trick that decides Spiel, and do not trump a partner's."""
    side, taking = side_of(seat), beaters(s.best_card, s.trump)
    if side_of(s.best_seat) == side:
        wanted = ~(taking & whole_suit(s.trump))
    else:
        wanted = taking if max(s.tricks[0] + s.tricks[2], s.tricks[1] + s.tricks[3]) == 2 else WHOLE_PACK
    return cards & wanted if cards & wanted else cards


@implements(hooks.sensible, LAYOUT)
def sensible(s: State, seat: int, moves: int) -> int:
    if s.bet_on != NOBODY:
        moves = sensible_answers(s, seat, moves)
    if seat != s.turn:
        return moves & ~(1 << GUT | 1 << CONCEDE)  # nobody gives up over a partner's head
    if s.phase == TRICKS and s.trick_size == s.players - 1:
        return moves & ~WHOLE_PACK | sensible_last_cards(s, seat, moves & WHOLE_PACK)
    return moves


@implements(hooks.is_moment_to_cut_in, LAYOUT)
def is_moment_to_cut_in(s: State, seat: int) -> bool:
    """To answer before a partner, or to bet after leading. With no partner to do it, to bet at any time."""
    if s.bet_on != NOBODY:
        return not s.passed
    return bool(s.players == 2 or (s.trick_size == 1 and seat == s.leader))
