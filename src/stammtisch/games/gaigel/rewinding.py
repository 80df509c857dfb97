"""Taking a Gaigel deal back to its start: where its cards may have come from."""

import random
from collections.abc import Sequence

from stammtisch.core.bits import count, members
from stammtisch.core.layout import State
from stammtisch.core.tricks import seat_at
from stammtisch.games.gaigel.cards import KINDS, add, both_copies, remove, without
from stammtisch.games.gaigel.state import ROB


def rewind(
    views: Sequence[State], moves: Sequence[tuple[int, int]], world: State, viewer: int, lots: random.Random
) -> tuple[list[int], list[int]]:
    """Take back all moves of a sampled world. Returns the hands as dealt, and the turn-up with the stock."""
    hands, stock = world.hand[: world.players], world.stock[1 : max(1, world.stock_size)]
    for number in reversed(range(len(moves))):
        (seat, move), before, after = moves[number], views[number], views[number + 1]
        for height in range(after.stock_size, before.stock_size):
            drawer = seat_at(after, after.leader, before.stock_size - 1 - height)
            if height == 0:
                card = before.turn_up
            elif drawer == viewer:
                card = own_draw(before.hand[viewer], seat == viewer, move, after.hand[viewer])
            else:
                card = lots.choice(_possible_draws(after, drawer, hands[drawer]))
            hands[drawer] = remove(hands[drawer], card)
            stock += [card] if height else []
        if move < KINDS:
            hands[seat] = add(hands[seat], move)
        elif move == ROB:
            hands[seat] = add(remove(hands[seat], before.turn_up), after.turn_up)
    return hands, [views[0].turn_up, *reversed(stock)]


def own_draw(hand_before: int, played: bool, card: int, hand_after: int) -> int:
    return cards_in(without(hand_after, remove(hand_before, card) if played else hand_before))[0]


def _possible_draws(s: State, seat: int, hand: int) -> list[int]:
    """Any card but those that the seat was known to hold already."""
    cards, promised = without(hand, s.shown[seat]), both_copies(s.promised[seat])
    return cards_in(cards if count(hand & promised) > s.promised_count[seat] else cards & ~promised)


def cards_in(cards: int) -> list[int]:
    return [member % KINDS for member in members(cards)]
