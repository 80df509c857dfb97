"""Other histories that a seat cannot tell from the real one."""

import random

from stammtisch.core import kernel
from stammtisch.core.dice import new_dice
from stammtisch.lab.episode import Episode
from stammtisch.lab.openspiel.dealing import Dealing


class Worlds:
    """Holds the seat's views from the deal until now, and nothing that is hidden from it."""

    def __init__(self, dealing: Dealing, episode: Episode, seat: int) -> None:
        layout = dealing.game.layout
        self.dealing, self.seat, self.view = dealing, seat, episode.view(seat)
        self._views = [layout.unpack(words & layout.windows[seat]) for words in episode.trace]

    def propose(self, lots: random.Random) -> list[int]:
        """The deck, then the moves. Now and then the rules refuse them, or the seat could tell."""
        game, words = self.dealing.game, self.view.words.copy()
        kernel.imagine(game.layout.records(words), self.seat, new_dice(lots.getrandbits(63)))
        world = game.layout.unpack(words)
        moves = [
            (seat, game.covered_card(world, seat) if move < 0 else move)
            for seat, move in self.view.numbered_moves
        ]
        hands, others = game.rewind(self._views, moves, world, self.seat, lots)
        return self.dealing.decks.dealing(hands, others, lots)[: self.dealing.size] + [
            move for _, move in moves
        ]
