"""Thousands of deals a call, as NumPy arrays."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from stammtisch.bots.inputs import INPUT_WORDS, NATURAL_ORDER
from stammtisch.core.checks import seed_or_random, whole_number
from stammtisch.core.dice import new_dice
from stammtisch.core.game import Game
from stammtisch.core.layout import MAX_SEATS, NOBODY
from stammtisch.core.match import derive_seed
from stammtisch.lab.stepping import Arrays, Settings, first_refused, pick_rows, step_rows

MAX_SIZE = 1_000_000


class Batch:
    """Many deals that step together. A deal that ends is replaced at once by a new one.

    `games` is a game, or several option sets of one game, of which each new deal draws one.
    Only the seat on turn moves, and a side that can claim the deal does so at once.
    """

    def __init__(
        self,
        games: Game | Sequence[Game],
        size: int,
        seed: int | None = None,
        *,
        sort_suits: bool = False,
        skip_forced: bool = False,
        signs: bool = False,
    ) -> None:
        self.games = list(games) if isinstance(games, Sequence) else [games]
        if not all(isinstance(game, Game) for game in self.games) or len(set(map(type, self.games))) != 1:
            raise ValueError("games must be a game, such as Gaigel(), or a list of option sets of one game")
        game = self.games[0]
        self.size = size = whole_number("size", size, 1, MAX_SIZE)
        self.moves = game.moves
        self.players = max(game.players for game in self.games)
        self.settings = Settings(bool(sort_suits), bool(skip_forced), len(game.SIGNS) if signs else 0)
        self.arrays = Arrays(
            blanks=game.layout.records(np.concatenate([game.blank for game in self.games])),
            states=np.zeros(size, game.layout.dtype),
            counters=np.random.SeedSequence(seed_or_random(seed)).generate_state(size, np.uint64),
            manners=np.zeros((size, MAX_SEATS), np.int64),
            orders=np.full(size, NATURAL_ORDER, np.int64),
            bits=np.zeros((size, INPUT_WORDS), np.int64),
            choices=np.zeros(size, np.int64),
            turns=np.zeros(size, np.int64),
            done=np.zeros(size, np.bool_),
            payoffs=np.zeros((size, MAX_SEATS), np.float32),
        )
        self._dice = new_dice(0)
        self._lots = new_dice(derive_seed(int(self.arrays.counters[0]), "actions"))
        step_rows(self.arrays, self.settings, np.full(size, NOBODY, np.int64), self._dice)

    @property
    def observations(self) -> NDArray[np.uint8]:
        """What the seat on turn knows, as zeros and ones: a row for each deal."""
        return _unpack(self.arrays.bits)

    @property
    def masks(self) -> NDArray[np.bool_]:
        """Which of `moves` the seat on turn may make: a row for each deal."""
        return _unpack(self.arrays.choices)[:, : len(self.moves)].view(np.bool_)

    @property
    def turns(self) -> NDArray[np.int64]:
        turns: NDArray[np.int64] = self.arrays.turns.copy()
        return turns

    def random_actions(self) -> NDArray[np.int64]:
        """For each deal, a move drawn evenly from its mask."""
        actions = np.empty(self.size, np.int64)
        pick_rows(self.arrays.choices, actions, self._lots)
        return actions

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Make one move in each deal. Returns each seat's reward, from -1 to 1, and which deals ended."""
        numbers = np.asarray(actions)
        if numbers.shape != (self.size,) or numbers.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {self.size} whole numbers, not {numbers.dtype}{list(numbers.shape)}"
            )
        numbers = np.array(numbers, np.int64)
        if (row := first_refused(self.arrays.choices, numbers)) != NOBODY:
            raise ValueError(f"action {numbers[row]} is not in the mask of deal {row}; no deal has moved")
        step_rows(self.arrays, self.settings, numbers, self._dice)
        done = self.arrays.done.copy()
        rewards = np.zeros((self.size, self.players), np.float32)
        rewards[done] = 2 * self.arrays.payoffs[done, : self.players] - 1
        return rewards, done


def _unpack(words: NDArray[np.int64]) -> NDArray[np.uint8]:
    return np.unpackbits(words.view(np.uint8), bitorder="little").reshape(len(words), -1)
