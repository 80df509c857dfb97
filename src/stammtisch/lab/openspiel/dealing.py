"""Between a deck and the hands, in both directions.

What differs between games is in the module of the game's name, beside this one.
"""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any, Protocol

import numpy as np

from stammtisch.core.bits import members
from stammtisch.core.game import Game
from stammtisch.core.layout import State, Words
from stammtisch.core.sheet import Json
from stammtisch.games.by_game import ByGame
from stammtisch.lab.episode import Episode
from stammtisch.lab.openspiel import gaigel, gilten


class Ways(Protocol):
    MOVES_SHOW_CARDS: bool

    def cards_reached(self, game: Game) -> int: ...

    def most_moves(self, game: Game) -> int: ...

    def cards_seen(self, before: Words, seat: int, move: int, after: Words, viewer: int) -> list[int]: ...

    def rewind(
        self,
        views: Sequence[State],
        moves: Sequence[tuple[int, int]],
        world: State,
        viewer: int,
        lots: random.Random,
    ) -> tuple[list[int], list[int]]: ...


WAYS = ByGame[Ways](gaigel=gaigel, gilten=gilten)


class Dealing:
    def __init__(self, game: Game, dealer: int, setup: Json) -> None:
        self.game, self.dealer, self.setup = game, dealer, setup
        self.own_ways = WAYS[game.name]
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
