"""The bots that play by the network alone: `expert`, and the careless `regular` and `novice`."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stammtisch.bots.base import SeededBot
from stammtisch.bots.network import Network, evaluate, load_network, network_for, new_thought, shipped
from stammtisch.core import kernel
from stammtisch.core.bits import members
from stammtisch.core.layout import Words
from stammtisch.core.view import View

# Training keeps a policy more random than is good for play, so its chances are raised to this power.
SHARPNESS = 2
BLUFFING_BLUR = 0.5  # a network that bluffs has flatter preferences, which less noise upsets


class Expert(SeededBot):
    def __init__(self, seed: int | None, *, silent: bool = False, weights: Path | None = None) -> None:
        super().__init__(seed)
        self.silent = silent
        self.weights = weights
        if weights:
            load_network(weights)  # names a bad file before any play

    def network(self, view: View) -> Network:
        game = view.game
        return network_for(game.name, self.weights) if self.weights else shipped(game.name, game.players)

    def narrow(self, view: View, choices: int) -> int:
        return view.game.common_sense(view, choices)

    def policy(self, view: View, choices: int, words: Words) -> NDArray[Any]:
        """The network's chance for each move, by number."""
        thought = new_thought()
        evaluate(self.network(view), view.game.layout.records(words), view.viewer, choices, thought)
        policy: NDArray[Any] = thought["policy"][0]
        return policy

    def decide(self, view: View, choices: int) -> int:
        return self.draw(view, self.policy(view, choices, view.words))

    def draw(self, view: View, weights: NDArray[Any]) -> int:
        """The favourite, or in a game of bluffs a move drawn by its weight."""
        if not view.game.bluffs:
            return int(weights.argmax())
        totals = (weights**SHARPNESS).cumsum()
        return int(totals.searchsorted(self.seed_for(view) % 2**32 / 2**32 * totals[-1], side="right"))

    def signs(self, view: View) -> list[str]:
        """The true signs that the seat has not given yet."""
        game = view.game
        if self.silent or view.seat is None or view.turn is None or not game.signs:
            return []
        given = int(view.words[game.layout.places["signs_seen"]][view.seat]) >> view.seat * len(game.SIGNS)
        return [game.SIGNS[sign] for sign in members(kernel.signs_for(view.states, view.seat) & ~given)]


class Careless(Expert):
    """Forgets a share of what it has seen, and blurs the network's logits by up to `blur`."""

    def __init__(self, seed: int | None, forgets: float, blur: float, *, silent: bool = False) -> None:
        super().__init__(seed, silent=silent)
        self.forgets = forgets
        self.blur = blur

    def decide(self, view: View, choices: int) -> int:
        game, lots = view.game, np.random.default_rng(self.seed_for(view))
        remembered = view.words.copy()
        kept = np.packbits(lots.random(64) >= self.forgets).view(np.int64)[0]
        for field in game.memory:
            remembered[game.layout.places[field]] &= kept
        sound = super().decide(view, choices)
        moves = [
            move for move in members(choices) if move == sound or game.moves[move] not in game.precious_moves
        ]
        blur = self.blur * (BLUFFING_BLUR if game.bluffs else 1)
        felt = np.log(self.policy(view, choices, remembered)[moves]) + blur * lots.random(len(moves))
        return moves[int(felt.argmax())]


class Stubborn(Expert):
    """`always:NAME`: keeps one of the game's habits, and otherwise plays as the network does."""

    def __init__(self, seed: int | None, habit: str) -> None:
        super().__init__(seed)
        self.habit = habit

    def decide(self, view: View, choices: int) -> int:
        game = view.game
        if self.habit not in game.habits:
            raise ValueError(f"always:{self.habit} is not a way to play {game.title}")
        likings = {move: game.habits[self.habit].liking(game.moves[move]) for move in members(choices)}
        most = max(likings.values())
        return super().decide(view, sum(1 << move for move, liking in likings.items() if liking == most))
