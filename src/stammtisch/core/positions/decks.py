"""From hands back to a deck that deals them."""

from __future__ import annotations

import random
from collections import Counter
from typing import TYPE_CHECKING

from stammtisch.core.bits import members
from stammtisch.core.deal import Deal
from stammtisch.core.layout import Words
from stammtisch.core.sheet import Json

if TYPE_CHECKING:
    from stammtisch.core.game import Game


class Decks:
    def __init__(self, game: Game, dealer: int, setup: Json) -> None:
        self.game, self.dealer, self.setup = game, dealer, setup
        self._places = self._find_places()
        dealt = {place for places in self._places for place in places}
        self._other_places = [place for place in range(len(game.pack.in_order)) if place not in dealt]

    def dealing(self, hands: list[int], others: list[int], lots: random.Random) -> list[int]:
        """A deck that gives these hands, then the other cards in this order, then the rest."""
        pack = self.game.pack
        deck, used = [0] * len(pack.in_order), Counter(others)
        for places, hand in zip(self._places, hands, strict=True):
            cards = [member % len(pack.cards) for member in members(hand)]
            lots.shuffle(cards)
            used.update(cards)
            for place, card in zip(places, cards, strict=True):
                deck[place] = card
        rest = (Counter(pack.in_order.tolist()) - used).elements()
        for place, card in zip(self._other_places, [*others, *rest], strict=True):
            deck[place] = card
        return deck

    def _find_places(self) -> list[list[int]]:
        """Each seat's places in the deck. The rules are asked: whose hand does another card there change?"""
        in_order = self.game.pack.in_order
        places: list[list[int]] = [[] for _ in range(self.game.players)]
        usual = self._hands(in_order)
        for place in range(len(in_order)):
            deck, other = in_order.copy(), -1 if in_order[place] != in_order[-1] else -2
            deck[place], deck[other] = deck[other], deck[place]
            for seat, hand in enumerate(self._hands(deck)):
                places[seat] += [place] * (hand != usual[seat])
        return places

    def _hands(self, deck: Words) -> list[int]:
        hands: list[int] = Deal(self.game, deck, self.dealer, self.setup).state().hand
        return hands[: self.game.players]
