"""The games. Each registers itself by being imported here."""

from typing import Any

from stammtisch.core.game import GAMES, Game, game_named
from stammtisch.games.gaigel import Gaigel
from stammtisch.games.gilten import Gilten

__all__ = ["GAMES", "Gaigel", "Gilten", "game_named", "make_game"]


def make_game(name: str, /, **options: Any) -> Game:
    return game_named(name)(**options)
