"""Making a deal's public moves without its deck: each seat is lent the cards that its move needs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from stammtisch.core import kernel
from stammtisch.core.dice import new_dice
from stammtisch.core.layout import NOBODY, Words
from stammtisch.core.positions.fields import UNSEEN
from stammtisch.core.view import View

if TYPE_CHECKING:
    from stammtisch.core.game import Game

Misfits = Counter[str]  # by the code of its error, how far something is from being possible


class Retracing(ABC):
    def __init__(self, game: Game, start: Words, keep_trace: bool = False) -> None:
        self.game, self.words = game, start.copy()
        self.cells = self.words.data  # single words are read and written far quicker through this
        self.moves: list[tuple[int, int]] = []
        self.trace = [start] if keep_trace else None
        self._states, self._places = game.layout.records(self.words), game.layout.starts

    def read(self, field: str, index: int = 0) -> int:
        return self.cells[self._places[field] + index]

    def write(self, field: str, index: int, value: int) -> None:
        self.cells[self._places[field] + index] = value

    def make(self, seat: int, move: int) -> bool:
        """False if the rules forbid the move whatever the seat holds."""
        move = self.stand_in(seat) if move == UNSEEN else move
        if seat == NOBODY or not self.lend(seat, move):
            return False
        if kernel.step(self._states, seat, move) == kernel.REFUSED:
            return False
        self.moves.append((seat, move))
        if self.trace is not None:
            self.trace.append(self.words.copy())
        return True

    def view(self, viewer: int, hand: Iterable[int], signs: Iterable[tuple[int, int]]) -> View:
        game = self.game
        if viewer != NOBODY:
            self.hold(viewer, game.pack.as_set(hand))
            self.write(
                "signs_seen", viewer, sum({1 << seat * len(game.SIGNS) + sign for seat, sign in signs})
            )
        return View(game, viewer, self.words & game.layout.windows[viewer], tuple(self.moves))

    def stand_in(self, seat: int) -> int:
        """Any card that the seat may play face down."""
        return 0

    @abstractmethod
    def lend(self, seat: int, move: int) -> bool:
        """Give the seat a hand that allows the move. False if its earlier moves rule that out."""

    @abstractmethod
    def hold(self, seat: int, hand: int) -> None:
        """Give the seat its true hand."""

    @abstractmethod
    def misfits(self, seat: int, hand: int) -> Misfits:
        """What speaks against the seat holding this hand after the moves so far."""


def can_be_dealt(view: View) -> bool:
    """Whether there are hands for the other seats that fit their moves."""
    if view.turn is None:
        return True
    return bool(kernel.imagine(view.game.layout.records(view.words.copy()), view.viewer, new_dice(0)))
