"""Whole deals of random play in one compiled call, to measure the engine."""

from stammtisch.bots.vectors import copy_record
from stammtisch.core import kernel
from stammtisch.core.jit import entry
from stammtisch.core.layout import States


@entry(nogil=True)
def play_random_deals(blank: States, work: States, deals: int, dice: States) -> int:
    """Shuffle, deal and play out so many deals, and return the number of moves made."""
    moves = 0
    for _ in range(deals):
        copy_record(work[0], blank[0])
        kernel.deal_at_random(work[0], dice[0])
        moves += kernel.play_out(work[0], dice[0])
    return moves
