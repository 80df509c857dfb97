"""What the coach knows of one game. It stands in the module named after the game."""

from collections.abc import Iterator
from typing import Any, Protocol

from stammtisch.coach import gaigel, gilten
from stammtisch.core.game import Game
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.by_game import ByGame
from stammtisch.locale import Phrase


class Lore(Protocol):
    DETAILS: dict[str, str]  # what follows the colon in each kind of move, as a text's argument

    def name(self, view: View, move: str) -> Phrase | None:
        """A move's name where the position tells more than `name_of` can."""

    def reasons(self, view: View, move: str) -> Iterator[Phrase]:
        """What is true of a legal move and speaks for it, the most telling first."""

    def feats(self, result: Any, before: Json, after: Json, side: int) -> dict[str, int]:
        """What a player's record counts of a deal, given the sheet before and after it."""


_LORE = ByGame[Lore](gaigel=gaigel, gilten=gilten)


def lore_of(game: Game) -> Lore:
    return _LORE[game.name]


def name_of(game: Game, move: str) -> Phrase:
    """A move as players call it."""
    if move in game.cards:
        return Phrase("coach.move.card", {"card": move})
    kind, _, detail = move.partition(":")
    return Phrase(f"coach.move.{kind}", {lore_of(game).DETAILS[kind]: detail} if detail else {})


def name_in(view: View, move: str) -> Phrase:
    """A move as players call it in this position, which is seen by the seat that makes it."""
    return lore_of(view.game).name(view, move) or name_of(view.game, move)
