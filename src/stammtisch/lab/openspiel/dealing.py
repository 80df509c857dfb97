"""From the top of a deck to an episode.

What differs between games is in the module of the game's name, beside this one.
"""

from collections import Counter
from typing import Any, Protocol

import numpy as np

from stammtisch.core.game import Game
from stammtisch.core.layout import Words
from stammtisch.core.positions.decks import Decks
from stammtisch.core.sheet import Json
from stammtisch.games.by_game import ByGame
from stammtisch.lab.episode import Episode
from stammtisch.lab.openspiel import gaigel, gilten


class Ways(Protocol):
    MOVES_SHOW_CARDS: bool

    def cards_reached(self, game: Game) -> int: ...

    def most_moves(self, game: Game) -> int: ...

    def cards_seen(self, before: Words, seat: int, move: int, after: Words, viewer: int) -> list[int]: ...


WAYS = ByGame[Ways](gaigel=gaigel, gilten=gilten)


class Dealing:
    def __init__(self, game: Game, dealer: int, setup: Json) -> None:
        self.game, self.dealer, self.setup = game, dealer, setup
        self.own_ways = WAYS[game.name]
        self.size: int = self.own_ways.cards_reached(game)
        self.longest: int = self.own_ways.most_moves(game)
        self.decks = Decks(game, dealer, setup)

    def begin(self, top: list[int]) -> Episode:
        """Deal from the cards that a deal can reach."""
        pack = self.game.pack
        if len(top) < len(pack.in_order):
            top = top + list((Counter(pack.in_order.tolist()) - Counter(top)).elements())
        return Episode(self.game, np.array(top, np.int64), self.dealer, self.setup)

    def __reduce__(self) -> tuple[Any, ...]:
        return Dealing, (self.game, self.dealer, self.setup)
