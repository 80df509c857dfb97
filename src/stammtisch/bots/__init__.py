"""Players. Each gets a view and returns a move."""

import reprlib

from stammtisch.bots.base import Bot, SeededBot
from stammtisch.bots.chance import RandomBot
from stammtisch.bots.ismcts import MAX_SIMULATIONS, Ismcts
from stammtisch.core.checks import whole_number
from stammtisch.core.game import Game

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "bot", "warm_up"]

LEVELS = ("random", "ismcts:1000", "ismcts:10000")
DEFAULT_LEVEL = "ismcts:1000"


def bot(name: str, seed: int | None = None, *, effort: float = 1.0) -> SeededBot:
    """A built-in bot by name. An `effort` below 1 cuts a search short."""
    kind, _, budget = "".join(str(name).lower().split()).partition(":")
    if kind == "random" and not budget:
        return RandomBot(seed)
    if kind == "ismcts":
        number = int(budget) if budget.isdecimal() and len(budget) < 20 else budget
        simulations = whole_number("N in ismcts:N", number, 1, MAX_SIMULATIONS)
        return Ismcts(seed, max(1, round(simulations * effort)))
    raise ValueError(f"bot must be random or ismcts:N, not {reprlib.repr(name)}")


def warm_up(game: type[Game]) -> None:
    """Compile, or load from the disk cache, all that a table of this game runs."""
    deal = game().deal(seed=0)
    view = deal.view(deal.turn)
    view.legal_moves()
    for level in LEVELS:
        deal.check(bot(level, seed=0, effort=0.01).choose(view))
