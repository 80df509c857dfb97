"""One deal as the adapters step it: only the seat on turn moves, and claims are made at once."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stammtisch.bots import hooks
from stammtisch.bots.inputs import INPUT_WORDS, NATURAL_ORDER
from stammtisch.core import kernel
from stammtisch.core.bits import members
from stammtisch.core.checks import whole_number
from stammtisch.core.deal import Deal
from stammtisch.core.game import Game
from stammtisch.core.jit import entry
from stammtisch.core.layout import NOBODY, States, Words
from stammtisch.core.sheet import Json
from stammtisch.core.view import View


@entry()
def _advance(states: States, move: int) -> tuple[int, int]:
    """Make a move, unless it is NOBODY. Returns the turn and its choices."""
    s = states[0]
    if move != NOBODY:
        kernel.advance(s, move)
    return s.turn, 0 if s.turn == NOBODY else kernel.choices(s)


@entry()
def _observe(states: States, seat: int, bits: Any) -> None:
    hooks.observe(states[0], seat, NATURAL_ORDER, bits)


@entry()
def _payoff(states: States, side: int) -> float:
    return hooks.payoff(states[0], side)


class Episode:
    __slots__ = ("choices", "dealer", "deck", "game", "moves", "setup", "trace", "turn")

    def __init__(self, game: Game, deck: Words, dealer: int, setup: Json) -> None:
        self.game, self.deck, self.dealer, self.setup = game, deck, dealer, setup
        words = game.blank.copy()
        for name, value in {"dealer": dealer, **setup}.items():
            words[game.layout.places[name]] = value
        states = game.layout.records(words)
        kernel.begin(states, deck)
        self.turn, self.choices = _advance(states, NOBODY)
        self.moves: list[tuple[int, int]] = []
        self.trace = [words]  # the state before each move, and the present one; copies share them

    def play(self, move: int) -> None:
        """Make a move for the seat on turn. A refused move changes nothing."""
        if move < 0 or not self.choices >> move & 1:
            self._refuse(move)
        words = self.trace[-1].copy()
        self.moves.append((self.turn, move))
        self.trace.append(words)
        self.turn, self.choices = _advance(np.frombuffer(words, self.game.layout.dtype), move)

    def _refuse(self, move: int) -> None:
        name = self.game.moves[whole_number("action", move, 0, len(self.game.moves) - 1)]
        self.to_deal().check(name)
        raise ValueError(f"{name} is never an action: a side that can claim the deal does so by itself")

    def actions(self) -> list[int]:
        return list(members(self.choices))

    def view(self, seat: int) -> View:
        return View(self.game, seat, self.trace[-1] & self.game.layout.windows[seat], tuple(self.moves))

    def features(self, seat: int) -> NDArray[np.uint8]:
        """What a seat knows as zeros and ones, as in a row of `Batch.observations`."""
        layout, bits = self.game.layout, np.empty(INPUT_WORDS, np.int64)
        _observe(layout.records(self.trace[-1] & layout.windows[seat]), seat, bits)
        return np.unpackbits(bits.view(np.uint8), bitorder="little")

    def rewards(self) -> list[float]:
        """By seat, from -1 to 1, for a finished deal."""
        states, sides = self.game.layout.records(self.trace[-1].copy()), self.game.sides
        return [2 * _payoff(states, side) - 1 for side in range(sides)] * (self.game.players // sides)

    def to_deal(self) -> Deal:
        """The same position as a `Deal`, with the claim that ended it as a move."""
        game = self.game
        deal = Deal(game, self.deck, self.dealer, self.setup)
        for seat, move in self.moves:
            deal.play(game.moves[move], seat)
        for seat in range(game.players if self.turn == NOBODY else 0):
            if (claim := kernel.claim_for(deal.view(seat).states, seat)) != NOBODY:
                deal.play(game.moves[claim], seat)
        return deal

    def copy(self) -> "Episode":
        twin = Episode.__new__(Episode)
        twin.game, twin.deck, twin.dealer, twin.setup = self.game, self.deck, self.dealer, self.setup
        twin.turn, twin.choices = self.turn, self.choices
        twin.moves, twin.trace = self.moves.copy(), self.trace.copy()
        return twin
