"""What the coach knows of one game. It stands in the package named after the game."""

from collections.abc import Iterator
from typing import Any, Protocol

from stammtisch.coach import gaigel, gilten
from stammtisch.coach.evidence import Case
from stammtisch.core.game import Game
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.by_game import ByGame
from stammtisch.locale import Phrase


class Lore(Protocol):
    DETAILS: dict[str, str]  # what follows the colon in each kind of move, as a text's argument

    def name(self, view: View, move: str) -> Phrase | None:
        """A move's name where the position tells more than `name_of` can."""

    def kind_of(self, view: View, move: str) -> str:
        """What sort of decision it was, as a player would name it."""

    def facts(self, view: View, move: str) -> Iterator[Phrase]:
        """What is certain of a legal move and speaks for it, the most telling first."""

    def merits(self, case: Case) -> Iterator[Phrase]:
        """What speaks for a move beside its rival, the most telling first."""

    def stake(self, case: Case) -> Phrase | None:
        """What a precious card is played for."""

    def drawbacks(self, case: Case) -> Iterator[Phrase]:
        """What speaks against a move beside a better one."""

    def points(self, result: Any, side: int) -> int:
        """What a deal that is played on its own is worth to one of two sides."""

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
