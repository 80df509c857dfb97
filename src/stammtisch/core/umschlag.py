"""The Umschlag: a draw for partners."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple


class Umschlag(NamedTuple):
    turned: list[tuple[int, str]]  # player and card, in the order turned up
    seating: list[int]  # the player for each seat


def draw_partners(players: int, deck: Sequence[str]) -> Umschlag:
    """Turn up cards until half the players have an ace, and seat the two sides alternately."""
    turned: list[tuple[int, str]] = []
    with_ace: list[int] = []
    waiting = (player for player in cycle(range(players)) if player not in with_ace)
    for player, card in zip(waiting, deck, strict=False):
        turned.append((player, card))
        if card[1] == "A":
            with_ace.append(player)
            if len(with_ace) == players // 2:
                break
    others = [player for player in range(players) if player not in with_ace]
    return Umschlag(
        turned, [player for pair in zip(sorted(with_ace), others, strict=True) for player in pair]
    )
