"""Between a deck and the hands, in both directions.

What differs between games is in the module of the game's name, beside this one.
"""

import random
from collections import Counter
from importlib import import_module
from typing import Any

import numpy as np

from stammtisch.core.bits import members
from stammtisch.core.game import Game
from stammtisch.core.layout import Words
from stammtisch.core.sheet import Json
from stammtisch.lab.episode import Episode


class Dealing:
    def __init__(self, game: Game, dealer: int, setup: Json) -> None:
        self.game, self.dealer, self.setup = game, dealer, setup
        self.own_ways: Any = import_module(f"{__package__}.{game.name}")
        self.size: int = self.own_ways.cards_reached(game)
        self.longest: int = self.own_ways.most_moves(game)
        self._places = self._find_places()
        dealt = {place for places in self._places for place in places}
        self._other_places = [place for place in range(self.size) if place not in dealt]

    def begin(self, top: list[int]) -> Episode:
        """Deal from the cards that a deal can reach."""
        pack = self.game.pack
        if len(top) < len(pack.in_order):
            top = top + list((Counter(pack.in_order.tolist()) - Counter(top)).elements())
        return Episode(self.game, np.array(top, np.int64), self.dealer, self.setup)

    def deck_for(self, hands: list[int], others: list[int], lots: random.Random) -> list[int]:
        """The top of a deck that gives these hands, with the other cards in this order."""
        deck, kinds = [0] * self.size, len(self.game.cards)
        for places, hand in zip(self._places, hands, strict=True):
            cards = [member % kinds for member in members(hand)]
            lots.shuffle(cards)
            for place, card in zip(places, cards, strict=True):
                deck[place] = card
        for place, card in zip(self._other_places, others, strict=True):
            deck[place] = card
        return deck

    def _find_places(self) -> list[list[int]]:
        """Each seat's places in the deck. The rules are asked: whose hand does another card there change?"""
        in_order = self.game.pack.in_order
        places: list[list[int]] = [[] for _ in range(self.game.players)]
        usual = self._hands(in_order)
        for place in range(self.size):
            deck, other = in_order.copy(), -1 if in_order[place] != in_order[-1] else -2
            deck[place], deck[other] = deck[other], deck[place]
            for seat in np.flatnonzero(self._hands(deck) != usual):
                places[seat].append(place)
        return places

    def _hands(self, deck: Words) -> Words:
        words = Episode(self.game, deck, self.dealer, self.setup).trace[0]
        return np.asarray(words[self.game.layout.places["hand"]])

    def __reduce__(self) -> tuple[Any, ...]:
        return Dealing, (self.game, self.dealer, self.setup)
