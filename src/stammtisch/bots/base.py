"""What the built-in bots share."""

import hashlib
from abc import ABC, abstractmethod
from typing import Protocol

from stammtisch.bots.hooks import WAITING
from stammtisch.core import kernel
from stammtisch.core.bits import count, lowest
from stammtisch.core.checks import seed_or_random
from stammtisch.core.layout import NOBODY
from stammtisch.core.view import View


class Bot(Protocol):
    """Any object with `choose` is a bot. It may also have `interject(view)` and `signs(view)`."""

    def choose(self, view: View) -> str: ...


class SeededBot(ABC):
    """A bot whose move depends on its seed and the view alone. It claims a win as soon as it has one."""

    def __init__(self, seed: int | None) -> None:
        self._key = seed_or_random(seed).to_bytes(8)

    def choose(self, view: View) -> str:
        """The move for the seat on turn."""
        if not isinstance(view, View):
            raise ValueError(
                f"choose needs a view, such as deal.view(deal.turn), not a {type(view).__name__}"
            )
        if view.seat is None or view.seat != view.turn:
            raise ValueError(f"choose needs the view of the seat on turn ({view.turn}), not of {view.seat}")
        return view.game.moves[self._move(view)]

    def interject(self, view: View) -> str | None:
        """A move out of turn, or None."""
        if view.seat is None or view.turn is None:
            return None
        move = kernel.claim_for(view.states, view.seat) if view.seat == view.turn else self._move(view)
        return None if move in (NOBODY, WAITING) else view.game.moves[move]

    def _move(self, view: View) -> int:
        if (claim := kernel.claim_for(view.states, view.viewer)) != NOBODY:
            return claim
        choices = self.choices(view)
        return lowest(choices) if count(choices) == 1 else self.decide(view, choices)

    def choices(self, view: View) -> int:
        """The set of moves that the bot considers."""
        return kernel.choices_on_turn(view.states) if view.seat == view.turn else 1 << WAITING

    def seed_for(self, view: View) -> int:
        return int.from_bytes(hashlib.blake2b(view.words.data, key=self._key, digest_size=8).digest()) >> 1

    @abstractmethod
    def decide(self, view: View, choices: int) -> int:
        """The number of one out of a set of several moves."""
