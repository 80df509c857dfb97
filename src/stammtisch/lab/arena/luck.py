"""How kind the cards were to a side, by the shipped network's values.

Each chance event adds how far its outcome lay above that of others drawn in its place. So the sum is zero on
average whoever plays, and however wrong the network is.
"""

from typing import Any

import numpy as np

from stammtisch.bots import hooks
from stammtisch.bots.network import Network, Thought, new_thought, think, winning_chance
from stammtisch.bots.vectors import copy_record
from stammtisch.bots.weight_files import shipped
from stammtisch.core import kernel
from stammtisch.core.deal import Deal
from stammtisch.core.dice import new_dice
from stammtisch.core.jit import entry, large
from stammtisch.core.layout import NOBODY, State, States

OTHER_DEALS, OTHER_DRAWS = 24, 8

# The places in the array of states.
UNDEALT, DEAL, OTHER = range(3)


@large
def prospects(network: Network, s: State, side: int, thought: Thought) -> float:
    """The sum of what each seat makes of its own cards, for the side or against it."""
    turn, total = s.turn, 0.0
    for seat in range(s.players):
        if turn == NOBODY:
            chance = hooks.payoff(s, seat % s.sides)
        else:
            s.turn = seat
            think(network, s, seat, 0, thought)
            chance = winning_chance(thought)
        total += chance if seat % s.sides == side else -chance / (s.sides - 1)
    s.turn = turn
    return total


@entry()
def sum_luck(
    networks: Network, states: States, deck: Any, moves: Any, side: int, thoughts: Thought, dice: Any
) -> float:
    network, thought, s, other = networks[0], thoughts[0], states[DEAL], states[OTHER]
    copy_record(s, states[UNDEALT])
    kernel.start(s, deck)
    luck = prospects(network, s, side, thought)
    for _ in range(OTHER_DEALS):
        copy_record(other, states[UNDEALT])
        kernel.deal_at_random(other, dice[0])
        luck -= prospects(network, other, side, thought) / OTHER_DEALS
    for number in range(len(moves)):
        seat, move = moves[number, 0], moves[number, 1]
        draws = hooks.leads_to_a_draw(s, move)
        for _ in range(OTHER_DRAWS if draws else 0):
            copy_record(other, s)
            hooks.shuffle_stock(other, dice[0])
            kernel.apply(other, seat, move)
            luck -= prospects(network, other, side, thought) / OTHER_DRAWS
        kernel.apply(s, seat, move)
        luck += prospects(network, s, side, thought) if draws else 0.0
    return luck


def luck_in(deal: Deal, side: int, seed: int) -> float:
    game = deal.game
    states = game.layout.records(np.tile(game.blank, OTHER + 1))
    for name, value in {"dealer": deal.dealer, **deal.setup}.items():
        states[name][UNDEALT] = value
    moves = [(step.seat, game.book.numbers[step.move]) for step in deal.steps if step.seen_by is None]
    network, deck = shipped(game.name, game.players), game.pack.read(deal.deck)
    return sum_luck(
        network, states, deck, np.array(moves, np.int64).reshape(-1, 2), side, new_thought(), new_dice(seed)
    )
