"""The bots that play by the network alone: `expert`, and the careless `regular` and `novice`."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from stammtisch.bots.base import SeededBot
from stammtisch.bots.games import TUNINGS
from stammtisch.bots.hooks import WAITING
from stammtisch.bots.network import Network, evaluate, new_thought
from stammtisch.bots.playing import choices_for, sensible_for
from stammtisch.bots.weight_files import inputs_version, load_network, shipped
from stammtisch.core import kernel
from stammtisch.core.bits import members
from stammtisch.core.layout import Words
from stammtisch.core.view import View


class Expert(SeededBot):
    def __init__(self, seed: int | None, *, silent: bool = False, weights: Path | None = None) -> None:
        super().__init__(seed)
        self.silent = silent
        self.weights = weights
        self.cuts_in = weights is None or inputs_version(weights) > 1  # names a bad file before any play

    def network(self, view: View) -> Network:
        game = view.game
        return load_network(game.name, self.weights) if self.weights else shipped(game.name, game.players)

    def choices(self, view: View) -> int:
        return (
            choices_for(view.states, view.viewer) if self.cuts_in or view.seat == view.turn else 1 << WAITING
        )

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
        if not TUNINGS[view.game.name].bluffs:
            return int(weights.argmax())
        totals = weights.cumsum()
        return int(totals.searchsorted(self.seed_for(view) % 2**32 / 2**32 * totals[-1], side="right"))

    def signs(self, view: View) -> list[str]:
        """The true signs that the seat has not given yet."""
        game = view.game
        if self.silent or view.seat is None or view.turn is None or not game.signs:
            return []
        given = int(view.words[game.layout.places["signs_seen"]][view.seat]) >> view.seat * len(game.SIGNS)
        return [game.SIGNS[sign] for sign in members(kernel.signs_for(view.states, view.seat) & ~given)]


class Careless(Expert):
    """Forgets a share of what it has seen and the order of play, and blurs the network's logits."""

    def __init__(self, seed: int | None, level: str, *, silent: bool = False) -> None:
        super().__init__(seed, silent=silent)
        self.level = level

    def decide(self, view: View, choices: int) -> int:
        game, lots, tuning = view.game, np.random.default_rng(self.seed_for(view)), TUNINGS[view.game.name]
        forgets, blur = tuning.careless[self.level]
        sound = super().decide(view, choices)
        if view.seat != view.turn:
            return WAITING if lots.random() < forgets else sound
        remembered = view.words.copy()
        kept = np.packbits(lots.random(64) >= forgets).view(np.int64)[0]
        for field in tuning.memory + tuning.order_of_play:
            remembered[game.layout.places[field]] &= kept if field in tuning.memory else 0
        moves = [
            move
            for move in members(choices)
            if move == sound or game.moves[move] not in tuning.precious_moves
        ]
        felt = np.log(self.policy(view, choices, remembered)[moves]) + blur * lots.random(len(moves))
        return moves[int(felt.argmax())]


class Stubborn(Expert):
    """`always:NAME`: keeps one of the game's habits on its turn, and otherwise plays as the network does."""

    def __init__(self, seed: int | None, habit: str) -> None:
        super().__init__(seed)
        self.habit = habit

    def choices(self, view: View) -> int:
        game, habits = view.game, TUNINGS[view.game.name].habits
        if self.habit not in habits:
            raise ValueError(f"always:{self.habit} is not a way to play {game.title}")
        if view.seat != view.turn:
            return 1 << WAITING
        moves = members(kernel.choices_on_turn(view.states))
        likings = {move: habits[self.habit].liking(game.moves[move]) for move in moves}
        liked = sum(1 << move for move, liking in likings.items() if liking == max(likings.values()))
        return sensible_for(view.states, view.viewer, liked) or liked
